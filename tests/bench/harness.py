"""What the parts of the benchmark share: the programs, the reviews and a folder to work in."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd


class Bench:
    def __init__(self, programs: Path, file: Path, folder: Path, rounds: int) -> None:
        self.programs, self.folder, self.rounds = programs, folder, rounds
        table = pd.read_csv(file, keep_default_na=False).rename(columns={"review": "text"})
        self.table = table if "rating" in table else table.assign(rating=1 + 4 * table.pop("label"))
        self.file = folder / "reviews.csv"
        self.table.to_csv(self.file, index=False)
        self.names = (folder / str(number) for number in range(sys.maxsize))

    def cli(self, *arguments: object, until: Callable[[], bool] = bool) -> dict[str, Any]:
        """The first line of the answer, with the process's wall time and peak memory. `until` may stop it early."""
        start = time.perf_counter()
        command = [str(self.programs / "reviewlens-cli"), "--json", *map(str, arguments)]
        with tempfile.TemporaryFile("w+") as output:
            # Polled, because wait4 would count the memory that the child inherited from this process.
            process = subprocess.Popen(command, stdout=output)
            peak, stopping = 0, False
            while process.poll() is None:
                peak = max(peak, peak_kilobytes(process.pid))
                if not stopping and (stopping := until()):
                    process.terminate()
                time.sleep(0.01)
            seconds = time.perf_counter() - start
            if process.returncode:
                sys.exit(f"failed: {command}")
            output.seek(0)
            return {**json.loads(output.readline() or "{}"), "wall": seconds, "megabytes": peak / 1024}

    def train(self, project: Path, model: str, *flags: str, **settings: object) -> dict[str, Any]:
        return self.cli("train", project, "--model", model, *flags, *(f"--set={k}={v}" for k, v in settings.items()))

    def tool(self, name: str, *arguments: object) -> dict[str, float]:
        command = [str(self.programs / name), *map(str, arguments)]
        return json.loads(subprocess.check_output(command, env={"QT_QPA_PLATFORM": "offscreen", **os.environ}))

    def csv(self, table: pd.DataFrame) -> Path:
        path = next(self.names).with_suffix(".csv")
        table.to_csv(path, index=False)
        return path

    def project(self, table: pd.DataFrame) -> Path:
        file = self.csv(table)
        self.cli("import", file.with_suffix(".rlens"), file)
        return file.with_suffix(".rlens")

    def regulars(self, rows: int) -> pd.DataFrame:
        """Rows of the busiest users, so that even a few have histories."""
        counts = self.table.groupby("user").user.transform("size")
        order = self.table.assign(count=-counts).sort_values(["count", "user"])
        return order.head(rows).drop(columns=["count", "split"], errors="ignore")

    @cached_property
    def models(self) -> dict[str, dict[str, Any]]:
        lines = subprocess.check_output([self.programs / "reviewlens-cli", "--json", "models"]).splitlines()
        return {model["name"]: model for model in map(json.loads, lines)}

    @cached_property
    def start(self) -> dict[str, float]:
        """What the program costs before it does anything."""
        runs = [self.cli("models") for _ in range(3)]
        return {key: statistics.median(run[key] for run in runs) for key in ("wall", "megabytes")}

    @cached_property
    def tenfold(self) -> dict[str, Any]:
        """The answer of importing the file ten times over, and that project."""
        with open(self.folder / "tenfold.csv", "w") as tenfold:
            for number, copy in enumerate(renamed_copies(self.table)):
                copy.to_csv(tenfold, index=False, header=number == 0)
            tenfold.flush()
            os.fsync(tenfold.fileno())
        project = self.folder / "tenfold.rlens"
        return {**self.cli("import", project, self.folder / "tenfold.csv"), "project": project}


def renamed_copies(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Ten of them, each with users and items of its own."""
    for copy in range(10):
        yield table.assign(**{key: table[key].astype(str) + f"/{copy}" for key in ("user", "item") if key in table})


def peak_kilobytes(process: int) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), 0)
