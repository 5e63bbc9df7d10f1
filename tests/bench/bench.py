#!/usr/bin/env python3
"""Times ReviewLens beside its peers, in one run, on a CSV file with `text` and `rating` columns."""
import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import against_peers
import at_scale
import in_window
from harness import Bench

# These need `user` and `item` columns too, and are left out of a file without.
WITH_USERS = ("reference", "growth", "pages")


def parts(vectors: str) -> dict[str, Callable[[Bench], None]]:
    return {
        **{f"{cell}-{size}": partial(against_peers.pytorch, cell=cell, size=size)
           for size in against_peers.SIZES for cell in against_peers.MODELS},
        "reference": against_peers.reference,
        "tfidf": against_peers.scikit_learn,
        "import": against_peers.pandas_import,
        "kernels": against_peers.kernels,
        "commands": at_scale.commands,
        "growth": at_scale.growth,
        "overhead": partial(at_scale.overhead, vectors=vectors),
        "million": at_scale.million,
        "browsing": in_window.browsing,
        "live": in_window.live,
        "pages": in_window.pages,
    }


def hold_to_avx2(programs: Path) -> None:
    """For child processes. Each library has a switch of its own, but Highway, which needs a call."""
    os.environ.update(LD_PRELOAD=str(programs.resolve() / "libonly_avx2.so"), ATEN_CPU_CAPABILITY="avx2",
                      DNNL_MAX_CPU_ISA="AVX2", ONEDNN_MAX_CPU_ISA="AVX2", MKL_ENABLE_INSTRUCTIONS="AVX2",
                      OPENBLAS_CORETYPE="Haswell")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--bin", type=Path, required=True, help="the folder of the built programs")
    parser.add_argument("--only", nargs="+", choices=list(parts("")), default=list(parts("")))
    parser.add_argument("--vectors", default="", help="word vectors for the part `overhead`")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--avx2", action="store_true", help="keep ReviewLens and PyTorch from using AVX-512")
    arguments = parser.parse_args()
    if arguments.avx2:
        hold_to_avx2(arguments.bin)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.bin, arguments.file, Path(folder), arguments.rounds)
        for part in arguments.only:
            if part not in WITH_USERS or {"user", "item"} <= set(bench.table):
                parts(arguments.vectors)[part](bench)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
