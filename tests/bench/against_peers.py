"""Ratios to other programs. Both sides get the same rows; rounds alternate, and medians are compared."""
import json
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import pandas as pd
from harness import Bench
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

SIZES = {
    "small": {"layers": 1, "embedding": 100, "hidden": 64},
    "large": {"layers": 3, "embedding": 300, "hidden": 128},
}
MODELS = {"gru": "bigru-attention", "lstm": "bilstm-attention"}


def pytorch(bench: Bench, cell: str, size: str) -> None:
    rows = 2000 if size == "small" else 600
    chosen = bench.table.query("text != ''").sample(rows + 200, random_state=1)
    file = bench.csv(chosen)
    project = bench.project(chosen.assign(split=["train"] * rows + ["valid"] * 200))
    shared = {"batch": 32, "vocabulary": 20000, "max_tokens": 400, "epochs": 1, "patience": 0}
    flags = [f"--{key}={value}" for key, value in {**SIZES[size], "cell": cell, "rows": rows}.items()]
    ours: dict[str, list[dict[str, float]]] = {}
    theirs = []
    for _ in range(bench.rounds):
        script = Path(__file__).with_name("pytorch_rnn.py")
        theirs.append(json.loads(subprocess.check_output([sys.executable, script, file, *flags])))
        for precision in sorted({"fp32", "bf16"} & set(theirs[0])):
            run = bench.train(project, MODELS[cell], **SIZES[size], **shared, precision=precision)
            inference = bench.tool("bench_engine", project, run["run"])
            speeds = {"train": run["tokens_per_second"], "infer": inference["tokens_per_second"]}
            ours.setdefault(precision, []).append(speeds)
    for phase in ("train", "infer"):
        best = median(run["best"][phase] for run in theirs)
        for precision, runs in ours.items():
            mine, peers = median(run[phase] for run in runs), median(run[precision][phase] for run in theirs)
            print(f"{phase}, {cell} {size}, {precision}: {mine:,.0f} tokens/s, PyTorch {theirs[0]['torch']} "
                  f"{peers:,.0f}: {mine / best:.1f}x its best precision")


def reference(bench: Bench) -> None:
    """The same model, batches and threads, on LibTorch's own layers."""
    # The next-item models get a catalogue as large as their 2,048 negatives; the file's own may be tiny.
    histories = bench.regulars(6000)
    wide = histories.assign(item=[f"{item}/{row % 40}" for row, item in enumerate(histories.item)])
    few, many, some = (bench.project(table) for table in (bench.regulars(600), wide, wide.head(800)))
    for model, project in {"huapa": few, "tarmf": few, "mt": few, "rns": some, "gru4rec": many, "prnn": many}.items():
        epochs = 5 if project == many else 1  # one of theirs is over in a quarter of a second
        runs = [[bench.train(project, model, epochs=epochs, patience=0, device=device)["tokens_per_second"]
                 for device in ("cpu", "reference")] for _ in range(bench.rounds)]
        mine, plain = median(pair[0] for pair in runs), median(pair[1] for pair in runs)
        print(f"train, {model}: {mine:,.0f} a second, plain LibTorch {plain:,.0f}: {mine / plain:.1f}x")


def scikit_learn(bench: Bench) -> None:
    """Ours is the whole command, which also tries several strengths, scores and stores. Theirs fits one."""
    for rows in sorted({min(size, len(bench.table)) for size in (10_000, 100_000)}):
        table = bench.table.head(rows).assign(split=(["valid", "test"] + ["train"] * 8) * (rows // 10)
                                              + ["train"] * (rows % 10))
        project, train = bench.project(table), table.query("split == 'train' and rating != 3")
        ours, theirs = [], []
        for _ in range(bench.rounds):
            ours.append(bench.train(project, "tfidf-linear")["wall"] - bench.start["wall"])
            start = time.perf_counter()
            vectors = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True).fit_transform(train.text)
            LogisticRegression(C=10, solver="liblinear", dual=True, tol=0.5).fit(vectors, train.rating > 3)
            theirs.append(time.perf_counter() - start)
        print(f"tfidf-linear, {rows:,} rows: {median(ours):.2f} s, scikit-learn {median(theirs):.2f} s: "
              f"{median(theirs) / median(ours):.1f}x")


def pandas_import(bench: Bench) -> None:
    ours, theirs = [], []
    for _ in range(bench.rounds):
        ours.append(bench.cli("import", next(bench.names), bench.file)["wall"] - bench.start["wall"])
        start = time.perf_counter()
        database = sqlite3.connect(next(bench.names))
        pd.read_csv(bench.file).to_sql("reviews", database)
        database.close()
        theirs.append(time.perf_counter() - start)
    print(f"import, {len(bench.table):,} rows: {median(ours):.2f} s after {bench.start['wall']:.2f} s of program "
          f"start, pandas {median(theirs):.2f} s: {median(theirs) / median(ours):.1f}x")


def kernels(bench: Bench) -> None:
    gflops = bench.tool("bench_engine")
    for name, value in gflops.items():
        print(f"kernel, {name}: {value:.0f} GFLOP/s, {value / gflops['peak']:.0%} of peak")
