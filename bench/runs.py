"""Runs our binary, whose path is the first argument, and tells what each run took."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

ROUNDS = 5
TICK = 0.001

Rate = Callable[[], float]


@dataclass
class Run:
    output: str
    cpu: float
    wall: float
    megabytes: float

    def __getitem__(self, key: str) -> Any:
        return json.loads(self.output)[key]

    def rate(self, key: str) -> float:
        return float(self[key]) / self.cpu


def run(args: str, typed: str = "", binary: str = sys.argv[1]) -> Run:
    with tempfile.TemporaryFile("w+") as stdin, tempfile.TemporaryFile("w+") as stdout:
        stdin.write(typed)
        stdin.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen([binary, *args.split()], stdin=stdin, stdout=stdout)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        if status != 0:
            sys.exit(f"`spacepaper {args}` failed")
        stdout.seek(0)
        return Run(stdout.read(), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def simulate(args: str, games: int, jobs: int = 1, binary: str = sys.argv[1]) -> Run:
    """The times leave out start-up and the check of the players, which one game takes as much as many."""
    whole, least = (
        run(f"simulate {args} --games {it} --jobs {jobs} --json", binary=binary) for it in (games, 1)
    )
    share = games / (games - 1)
    cpu, wall = (max(it * share, TICK) for it in (whole.cpu - least.cpu, whole.wall - least.wall))
    return Run(whole.output, cpu, wall, whole.megabytes)


def best_of(*rates: Rate) -> list[float]:
    """The highest of each. They take turns, since a shared machine is slow for many seconds at a time."""
    rounds = [[rate() for rate in rates] for _ in range(ROUNDS)]
    return [max(own) for own in zip(*rounds, strict=True)]
