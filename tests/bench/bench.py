#!/usr/bin/env python3
"""Times ReviewLens beside its peers, in one run, on a CSV file with `text` and `rating` columns."""
import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import pandas as pd

HERE = Path(__file__).parent
SIZES = {
    "small": {"layers": 1, "embedding": 100, "hidden": 64},
    "large": {"layers": 3, "embedding": 300, "hidden": 128},
}
MODELS = {"gru": "bigru-attention", "lstm": "bilstm-attention"}


class Bench:
    def __init__(self, programs: Path, file: Path, folder: Path, rounds: int) -> None:
        self.programs, self.folder, self.rounds = programs, folder, rounds
        self.table = pd.read_csv(file, keep_default_na=False)
        self.file = folder / "reviews.csv"
        self.table.to_csv(self.file, index=False)

    def cli(self, *arguments: object) -> dict[str, Any]:
        """The first line of the answer, with the process's wall time and peak memory."""
        start = time.perf_counter()
        command = [str(self.programs / "reviewlens-cli"), "--json", *map(str, arguments)]
        with tempfile.TemporaryFile("w+") as output:
            # Polled, because wait4 would count the memory that the child inherited from this process.
            process = subprocess.Popen(command, stdout=output)
            peak = 0
            while process.poll() is None:
                peak = max(peak, peak_kilobytes(process.pid))
                time.sleep(0.005)
            seconds = time.perf_counter() - start
            if process.returncode:
                sys.exit(f"failed: {command}")
            output.seek(0)
            return {**json.loads(output.readline()), "wall": seconds, "megabytes": peak / 1024}

    def training(self, cell: str, size: str) -> None:
        """Both sides train on the same rows with the same sizes; rounds alternate, and medians are compared."""
        rows = 2000 if size == "small" else 600
        chosen = self.table.head(rows + 200).assign(split=["train"] * rows + ["valid"] * 200).query("text != ''")
        chosen.to_csv(self.folder / "rows.csv", index=False)
        project = self.folder / f"{cell}-{size}.rlens"
        self.cli("import", project, self.folder / "rows.csv")
        shared = {"batch": 32, "vocabulary": 20000, "max_tokens": 400, "epochs": 1, "patience": 0}
        settings = [f"--set={key}={value}" for key, value in {**SIZES[size], **shared}.items()]
        flags = [f"--{key}={value}" for key, value in {**SIZES[size], "cell": cell, "rows": rows}.items()]
        ours, theirs = [], []
        for _ in range(self.rounds):
            ours.append(self.cli("train", project, "--model", MODELS[cell], *settings)["tokens_per_second"])
            peer = subprocess.check_output([sys.executable, str(HERE / "pytorch_rnn.py"), str(self.file), *flags])
            theirs.append(json.loads(peer)["best"]["train"])
        mine, peers = statistics.median(ours), statistics.median(theirs)
        print(f"training step, {cell} {size}: {mine:,.0f} tokens/s, PyTorch {peers:,.0f}: {mine / peers:.1f}x")

    def program_start(self) -> float:
        return statistics.median(float(self.cli("models")["wall"]) for _ in range(3))

    def importing(self) -> None:
        start_up = self.program_start()
        ours, theirs = [], []
        for turn in range(self.rounds):
            ours.append(self.cli("import", self.folder / f"import{turn}.rlens", self.file)["wall"] - start_up)
            start = time.perf_counter()
            database = sqlite3.connect(self.folder / f"pandas{turn}.db")
            pd.read_csv(self.file).to_sql("reviews", database)
            database.close()
            theirs.append(time.perf_counter() - start)
        mine, peers = statistics.median(ours), statistics.median(theirs)
        print(f"import, {len(self.table):,} rows: {mine:.2f} s after {start_up:.2f} s of program start, "
              f"pandas {peers:.2f} s: {peers / mine:.1f}x")
        larger = self.import_tenfold()
        print(f"import, ten times the rows: {larger['wall'] - start_up:.1f} s, "
              f"{(larger['wall'] - start_up) / mine:.1f} times as long, {larger['megabytes']:.0f} MB at most")

    def import_tenfold(self) -> dict[str, Any]:
        header, body = self.file.read_bytes().split(b"\n", 1)
        with open(self.folder / "tenfold.csv", "wb") as tenfold:
            tenfold.writelines([header, b"\n", *[body] * 10])
            os.fsync(tenfold.fileno())
        return self.cli("import", self.folder / "tenfold.rlens", self.folder / "tenfold.csv")

    def window(self) -> None:
        if not (self.folder / "tenfold.rlens").exists():
            self.import_tenfold()
        self.cli("export", self.folder / "tenfold.rlens", "--search", "the food was cold")  # builds the index
        self.time_window(self.folder / "tenfold.rlens")

    def pages(self) -> None:
        """Themes and explanations on 10,000 rows, which need users and items; then rankings of 100,000 items."""
        self.table.head(10_000).to_csv(self.folder / "slice.csv", index=False)
        self.cli("import", self.folder / "slice.rlens", self.folder / "slice.csv")
        for model in ("bigru-attention", "mt"):
            self.cli("train", self.folder / "slice.rlens", "--model", model, "--set=epochs=2")
        self.time_window("--pages", self.folder / "slice.rlens")
        events = range(102_000)
        pd.DataFrame({
            "session": [event // 5 for event in events],
            "item": [event % 100_000 for event in events],
            "split": ["train" if event < 101_000 else "valid" if event < 101_500 else "test" for event in events],
        }).to_csv(self.folder / "wide.csv", index=False)
        self.cli("import", self.folder / "wide.rlens", self.folder / "wide.csv")
        self.cli("train", self.folder / "wide.rlens", "--model", "gru4rec", "--set=epochs=1")
        self.time_window("--pages", self.folder / "wide.rlens")

    def time_window(self, *arguments: object) -> None:
        command = [str(self.programs / "bench_window"), *map(str, arguments)]
        figures = json.loads(subprocess.check_output(command, env={"QT_QPA_PLATFORM": "offscreen", **os.environ}))
        for name, value in figures.items():
            print(f"window, {name}: {value:,.0f}")


def peak_kilobytes(process: int) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), 0)


def main() -> None:
    parts = [f"{cell}-{size}" for size in SIZES for cell in MODELS] + ["import", "window", "pages"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--bin", type=Path, required=True, help="the folder of the built programs")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.bin, arguments.file, Path(folder), arguments.rounds)
        for part in arguments.only:
            if part == "import":
                bench.importing()
            elif part == "window":
                bench.window()
            elif part == "pages":
                bench.pages()
            else:
                bench.training(*part.split("-"))
            sys.stdout.flush()


if __name__ == "__main__":
    main()
