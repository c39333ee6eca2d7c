#!/usr/bin/env python3
"""Runs the survival table: one companion, alone on the stand-in, on each of several seeds."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
sys.path.insert(0, str(ROOT / "tests/tools"))

from server import serve  # noqa: E402


@dataclass(frozen=True)
class Run:
    seed: int
    days: float
    end: str
    error: str
    idle_minutes: int
    ditherings: int
    megabytes_a_day: float
    cpu_seconds: float


def seed_list(text: str) -> list[int]:
    """'1-3,7' is 1, 2, 3 and 7."""
    seeds: list[int] = []
    for part in text.split(","):
        first, _, last = part.partition("-")
        seeds += range(int(first), int(last or first) + 1)
    if not seeds:
        raise ValueError(text)
    return seeds


def read_options() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to the stand-in.")
    parser.add_argument("--seeds", type=seed_list, default="1-10", help="such as 1-5,9 (1-10)")
    parser.add_argument("--days", type=float, default=70, help="when to stop (70, a year)")
    parser.add_argument("--jobs", type=int, default=2, help="runs at once (2)")
    parser.add_argument("--wits", type=Path, default=ROOT / "build/wits", help="the program (build/wits)")
    parser.add_argument("--pack", type=Path, default=ROOT / "configs/packs/walter", help="the pack's folder")
    parser.add_argument("--diaries", type=Path, help="a folder for a diary of each run")
    options, rest = parser.parse_known_args()
    if not os.environ.get("DST_SCRIPTS"):
        parser.error("set DST_SCRIPTS to the game's scripts folder")
    if not shutil.which("luajit"):
        parser.error("luajit is not installed")
    if not options.wits.is_file():
        parser.error(f"there is no {options.wits}: build it, or give --wits")
    return options, rest


def play(seed: int, options: argparse.Namespace, rest: list[str]) -> Run:
    with serve(options.wits, options.pack) as server, tempfile.TemporaryDirectory() as scratch:
        diary = (options.diaries or Path(scratch)) / f"seed-{seed}.txt"
        command = ["luajit", str(HERE / "headless/run.lua"), "--mod", str(HERE / "mod"), "--seed", str(seed)]
        command += ["--days", str(options.days), "--script", str(HERE / "survival.lua")]
        command += ["--url-map", f"8080={server.port}", "--config", f"pack={options.pack.resolve().name}", *rest]
        environment = {**os.environ, "WITS_DIARY": "1"} if options.diaries else None
        with diary.open("w") as notes:
            output = subprocess.run(command, stdout=subprocess.PIPE, stderr=notes, env=environment, check=False).stdout
        written = diary.read_text(errors="replace")
        if not output.strip():
            raise SystemExit(f"the stand-in did not run seed {seed}:\n{written[-2000:]}")
        with diary.open("ab") as notes_again:
            notes_again.write(output)
    result = json.loads(output.splitlines()[-1])
    npc = (result.get("npcs") or [{"days": 0, "cause": "error"}])[0]
    return Run(
        seed=seed,
        days=npc["days"],
        end=npc.get("cause", "alive"),
        error=result.get("error", ""),
        idle_minutes=written.count("] IDLE "),
        ditherings=written.count("] DITHERS "),
        megabytes_a_day=result["requests"]["bytes_sent"] / 1e6 / max(result["days_run"], 0.01),
        cpu_seconds=result["cpu_seconds"],
    )


def print_row(run: Run) -> None:
    cells = f"{run.seed} | {run.days:.1f} | {run.end} | {run.idle_minutes} | {run.ditherings}"
    print(f"| {cells} | {run.megabytes_a_day:.2f} | {run.cpu_seconds:.0f} |", flush=True)
    if run.error:
        print(f"Lua error on seed {run.seed}: {run.error}", file=sys.stderr)


def print_summary(runs: list[Run]) -> None:
    ends = Counter(run.end for run in runs)
    print(f"\nMean days: {statistics.mean(run.days for run in runs):.1f}")
    print(f"Alive at the end: {ends['alive']} of {len(runs)}")
    print("Ends: " + ", ".join(f"{end} {count}" for end, count in ends.most_common()))
    print(f"Lua errors: {sum(bool(run.error) for run in runs)}")
    print(f"Unexplained idle minutes: {sum(run.idle_minutes for run in runs)}")
    print(f"Ditherings: {sum(run.ditherings for run in runs)}")
    print(f"Sent: {statistics.mean(run.megabytes_a_day for run in runs):.2f} MB a game day")


def main() -> int:
    options, rest = read_options()
    if options.diaries:
        options.diaries.mkdir(parents=True, exist_ok=True)
    print("| Seed | Days | End | Idle minutes | Ditherings | MB a day | CPU s |")
    print("|---|---|---|---|---|---|---|", flush=True)
    runs = []
    with ThreadPoolExecutor(max(options.jobs, 1)) as pool:
        for run in pool.map(lambda seed: play(seed, options, rest), options.seeds):
            print_row(run)
            runs.append(run)
    print_summary(runs)
    return 1 if any(run.error or run.idle_minutes or run.ditherings for run in runs) else 0


if __name__ == "__main__":
    sys.exit(main())
