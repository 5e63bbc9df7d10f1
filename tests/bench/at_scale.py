"""The command line on small and large inputs. Times and memory leave the program's start out."""
import sqlite3
from contextlib import closing
from functools import partial

import pandas as pd
from harness import Bench, renamed_copies


def commands(bench: Bench) -> None:
    for rows in sorted({min(size, len(bench.table)) for size in (500, 10_000, 100_000)}):
        table = bench.table.sample(rows, random_state=2)
        file, project = bench.csv(table), next(bench.names)
        some, out = bench.csv(table.head(500)), next(bench.names)
        steps: dict[str, list[object]] = {
            "import": ["import", project, file],
            "export": ["export", project, "--out", out.with_suffix(".csv")],
            "first search": ["export", project, "--search", "cold soup"],
            "train, one epoch": ["train", project, "--model=bigru-attention", "--set=epochs=1"],
            "train tfidf-linear": ["train", project, "--model=tfidf-linear"],
            "predict": ["predict", project, "--run=1", file],
            "highlight 500": ["highlight", project, "--run=1", some],
            "themes": ["themes", project, "--run=1"],
            "compare": ["compare", project, "--runs=1,2"],
            "report": ["report", project, "--runs=1,2", "--out", out.with_suffix(".html")],
            "save-copy": ["save-copy", project, out.with_suffix(".rlens")],
        }
        for name, arguments in steps.items():
            answer = bench.cli(*arguments)
            print(f"{name}, {rows:,} rows: {max(0, answer['wall'] - bench.start['wall']):.1f} s")


def growth(bench: Bench) -> None:
    """Every model, for one epoch, on 10,000 rows and on ten copies of them with other users and items."""
    table = bench.regulars(10_000)
    usual = [bench.project(table), bench.project(pd.concat(renamed_copies(table)))]
    # svm refuses more than 12,000 rows, and would find copies too easy.
    few = [bench.project(table.head(rows)) for rows in (500, 5000)]
    file = bench.csv(next(renamed_copies(bench.regulars(200))))
    for name, model in bench.models.items():
        pair = few if name == "svm" else usual
        runs = [bench.train(project, name, **({"epochs": 1} if "epochs" in model["settings"] else {}))
                for project in pair]
        seconds, megabytes = ([run[key] - bench.start[key] for run in runs] for key in ("wall", "megabytes"))
        answers = bench.cli("recommend" if model["task"] == "next item" else "predict", pair[1],
                            "--run", runs[1]["run"], file)
        print(f"growth, {name}: {seconds[0]:.2f} s to {seconds[1]:.2f} s, {megabytes[0]:.0f} MB to "
              f"{megabytes[1]:.0f} MB; answers 200 rows in {answers['wall'] - bench.start['wall']:.2f} s", flush=True)


def overhead(bench: Bench, vectors: str) -> None:
    """The share of a default run that is not training steps."""
    for rows in sorted({min(size, len(bench.table)) for size in (2000, 10_000)}):
        run = bench.train(bench.project(bench.table.sample(rows, random_state=3)), "bigru-attention", vectors=vectors)
        seconds = run["wall"] - bench.start["wall"]
        print(f"outside training steps, {rows:,} rows: {1 - run['step_seconds'] / seconds:.0%} of {seconds:.1f} s")


def million(bench: Bench) -> None:
    print(f"import, {bench.tenfold['imported']:,} rows: {bench.tenfold['wall']:.1f} s, "
          f"{bench.tenfold['megabytes']:.0f} MB")
    with closing(sqlite3.connect(bench.tenfold["project"])) as project:
        def is_validated(model: str) -> bool:
            query = "SELECT 1 FROM runs WHERE model = ? AND json_extract(progress, '$.best_step')"
            return "epochs" in bench.models[model]["settings"] and bool(project.execute(query, [model]).fetchall())

        recommenders = ("mf", "tarmf", "mt", "item-knn", "rns", "gru4rec", "prnn")
        for name in ("bigru-attention", "huapa", "tfidf-linear", *recommenders * ("user" in bench.table)):
            # Those with epochs are stopped after the first validation, which writes a checkpoint.
            run = bench.cli("train", bench.tenfold["project"], "--model", name, until=partial(is_validated, name))
            print(f"train on those, {name}: {run['megabytes']:.0f} MB, {run['wall']:.0f} s", flush=True)
