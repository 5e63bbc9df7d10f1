"""Prepares projects for bench_window, and prints its figures."""
import os
import subprocess
import time
from statistics import median

import pandas as pd
from harness import Bench


def show(bench: Bench, *arguments: object) -> None:
    for name, value in bench.tool("bench_window", *arguments).items():
        print(f"window, {name}: {value:,.1f}")


def browsing(bench: Bench) -> None:
    bench.cli("export", bench.tenfold["project"], "--search", "the food was cold")  # builds the index
    show(bench, bench.tenfold["project"])


def live(bench: Bench) -> None:
    show(bench, "--live", bench.project(bench.table.sample(min(10_000, len(bench.table)), random_state=4)))


def pages(bench: Bench) -> None:
    """Every page on 10,000 rows, which need users and items; then rankings of 100,000 items."""
    project = bench.project(bench.regulars(10_000))
    bench.train(project, "tfidf-linear")
    for model in ("bigru-attention", "mt", "gru4rec"):
        bench.train(project, model, epochs=1)
    starts = []
    for _ in range(5):
        start = time.perf_counter()
        command = [str(bench.programs / "bench_window"), "--start", str(project)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env={"QT_QPA_PLATFORM": "offscreen", **os.environ}) as p:
            assert p.stdout and p.stdout.readline()
            starts.append(time.perf_counter() - start)
    print(f"window, start_ms: {1000 * median(starts):,.0f}")
    show(bench, "--pages", project)
    show(bench, "--actions", project)
    events = range(102_000)
    wide = bench.project(pd.DataFrame({
        "session": [event // 5 for event in events],
        "item": [event % 100_000 for event in events],
        "split": ["train" if event < 101_000 else "valid" if event < 101_500 else "test" for event in events],
    }))
    bench.train(wide, "gru4rec", epochs=1)
    show(bench, "--pages", wide)
