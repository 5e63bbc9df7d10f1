#!/usr/bin/env python3
"""Sends sweeps to a real Slurm of one node, which it starts on loopback in a temporary folder. Needs root."""
import json
import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

PROGRAM = str(Path(sys.argv[1]).resolve())
LONG = ["--model=bigru-attention", "--set=epochs=25", "--set=patience=0", "--threads=1"]


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.3)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def output(*command: str) -> str:
    return subprocess.run(command, text=True, capture_output=True).stdout


@contextmanager
def daemon(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def cluster(home: Path) -> Iterator[None]:
    """Two processors, and a partition whose jobs pre-empt the other's."""
    host = socket.gethostname().split(".")[0]
    (home / "munge.key").write_bytes(os.urandom(128))
    (home / "munge.key").chmod(0o600)
    (home / "slurm.conf").write_text(f"""
        ClusterName=test
        SlurmctldHost={host}(127.0.0.1)
        SlurmctldPort={free_port()}
        SlurmdPort={free_port()}
        CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
        AuthInfo=socket={home}/munge.socket,cred_expire=10
        StateSaveLocation={home}/state
        SlurmdSpoolDir={home}/spool
        SlurmctldPidFile={home}/slurmctld.pid
        SlurmdPidFile={home}/slurmd.pid
        ProctrackType=proctrack/linuxproc
        SelectType=select/cons_tres
        SelectTypeParameters=CR_CPU
        SlurmdParameters=config_overrides
        SchedulerParameters=sched_interval=1
        PreemptType=preempt/partition_prio
        PreemptMode=REQUEUE
        NodeName={host} NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
        PartitionName=usual Nodes={host} Default=YES PriorityTier=1
        PartitionName=urgent Nodes={host} PriorityTier=2
    """)
    os.environ["SLURM_CONF"] = str(home / "slurm.conf")
    files = [f"--{name}-file={home}/munge.{name}" for name in ("key", "pid", "seed")]
    with ExitStack() as stack:
        stack.enter_context(daemon("munged", "--foreground", "--force", f"--socket={home}/munge.socket", *files))
        wait_until((home / "munge.socket").exists, "munged")
        stack.enter_context(daemon("slurmctld", "-D"))
        stack.enter_context(daemon("slurmd", "-D"))
        wait_until(lambda: "idle" in output("sinfo", "--noheader", "--format=%T").split(), "the node")
        try:
            yield
        finally:
            output("scancel", "--user=root")
            wait_until(lambda: not output("squeue", "--noheader"), "the jobs to end")


def cli(command: str, *arguments: str) -> list[dict[str, Any]]:
    lines = subprocess.check_output([PROGRAM, "--json", command, "test.rlens", *arguments]).splitlines()
    return [json.loads(line) for line in lines]


def states(folder: str, *flags: str) -> list[str]:
    return [job["status"] for job in cli("slurm", folder, *flags)]


def contents(run: int) -> list[list[Any]]:
    with closing(sqlite3.connect("test.rlens")) as project:
        return [project.execute(query, [run]).fetchall() for query in (
            "SELECT model, seed, settings, status, result FROM runs WHERE id = ?",
            "SELECT name, data FROM files WHERE run = ? ORDER BY name",
            "SELECT step, series, value FROM points WHERE run = ?",
            "SELECT step, data FROM frames WHERE run = ? ORDER BY step",
        )]


def merged_runs_equal_local_ones() -> None:
    sweep = ["--model=gru,tfidf-linear,gru4rec", "--set=epochs=2", "--seeds=2", "--threads=1"]
    local = sorted(run["run"] for run in cli("sweep", *sweep))
    assert len(cli("sweep", *sweep, "--slurm=a sweep", "--sbatch=time=10")) == 6
    wait_until(lambda: states("a sweep", "--merge") == ["finished"] * 6, "six jobs")
    merged = [job["run"] for job in cli("slurm", "a sweep", "--merge", "--submit")]
    assert len(cli("runs")) == 12
    assert all(contents(here) == contents(there) for here, there in zip(local, merged, strict=True))


def a_preempted_job_resumes(unbroken: int) -> None:
    cli("sweep", *LONG, "--slurm=preempted")
    wait_until(lambda: cli("slurm", "preempted")[0]["step"] > 0, "the first steps")
    subprocess.check_call(["sbatch", "-Q", "--partition=urgent", "--cpus-per-task=2", "--wrap=sleep 3"])
    wait_until(lambda: states("preempted") == ["queued"], "the pre-emption")
    lowest = reached = cli("slurm", "preempted")[0]["step"]
    while (job := cli("slurm", "preempted", "--merge")[0])["run"] is None:
        assert job["status"] in ("queued", "running", "finished"), job
        lowest = min(lowest, job["step"])
    assert 0 < reached == lowest < job["step"], "it began again"
    assert contents(job["run"]) == contents(unbroken)


def cancelled_jobs_resume_when_submitted_again(unbroken: int) -> None:
    cli("sweep", *LONG, "--seeds=3", "--slurm=cancelled")
    wait_until(lambda: cli("slurm", "cancelled")[0]["step"] > 0, "the first steps")
    assert states("cancelled") == ["running", "running", "queued"]
    cli("slurm", "cancelled", "--cancel")
    wait_until(lambda: not output("squeue", "--noheader"), "the jobs to stop")
    assert (found := states("cancelled")) == ["stopped"] * 3, found
    cli("slurm", "cancelled", "--submit")
    wait_until(lambda: cli("slurm", "cancelled", "--merge")[0]["run"], "the first job")
    assert contents(cli("slurm", "cancelled", "--cancel")[0]["run"]) == contents(unbroken)


def a_job_that_cannot_start_says_why() -> None:
    cli("sweep", "--model=gru", "--slurm=failed", "--sbatch=export=REVIEWLENS_CLI=/nowhere")
    wait_until(lambda: states("failed") == ["failed"], "the failure")
    assert "/nowhere" in cli("slurm", "failed")[0]["error"]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, cluster(Path(home)):
        os.chdir(home)
        cli("sample", "--reviews=3000")
        merged_runs_equal_local_ones()
        unbroken = cli("train", *LONG)[0]["run"]
        a_preempted_job_resumes(unbroken)
        cancelled_jobs_resume_when_submitted_again(unbroken)
        a_job_that_cannot_start_says_why()
    print("Slurm: merging, pre-emption, cancelling and failure all passed.")


if __name__ == "__main__":
    main()
