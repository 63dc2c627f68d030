"""Counts the instructions of two runs, and fails if either has grown by a fifth.

Unlike a time, a count is the same on a busy machine, so CI can check it.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from itertools import islice
from pathlib import Path

import inputs
from inputs import write
from measure import Command

RECORD = Path(__file__).with_suffix(".json")
MOST_GROWTH = 1.2
STREAMS = {"one chart": inputs.chart(), "1,000 workloads": islice(inputs.workloads(), 1000)}


def count(command: Command) -> int:
    with tempfile.NamedTemporaryFile("r") as counts:
        valgrind = [shutil.which("valgrind") or "valgrind", "--tool=cachegrind", "--cache-sim=no"]
        valgrind.append(f"--cachegrind-out-file={counts.name}")
        # Threads that wait for work spin for as long as it takes.
        alone = {"RAYON_NUM_THREADS": "1", "PATH": os.environ["PATH"]}
        words = [*valgrind, *command.words]
        done = subprocess.run(
            words, env=alone, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False
        )
        if done.returncode not in command.statuses:
            raise SystemExit(done.stderr.decode())
        return int(counts.read().rsplit("summary:", 1)[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("podplace", type=Path, help="a release build")
    parser.add_argument("--record", action="store_true", help=f"write the counts to {RECORD.name}")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        nodes = write(Path(scratch, "nodes"), inputs.node_list(5))
        placing = [args.podplace, f"--inventory={nodes}", "--role=infra", "--filename"]
        counts = {
            name: count(Command([*placing, write(Path(scratch, "manifests"), pieces)]))
            for name, pieces in STREAMS.items()
        }
    if args.record:
        RECORD.write_text(json.dumps(counts, indent=2) + "\n")
    recorded: dict[str, int] = json.loads(RECORD.read_text())
    growth = {name: counts[name] / recorded[name] for name in counts}
    for name, times in growth.items():
        verdict = "too many" if times >= MOST_GROWTH else "ok"
        print(f"{name}: {counts[name]:,} instructions, {times:.0%} of those recorded: {verdict}")
    return max(growth.values()) >= MOST_GROWTH


if __name__ == "__main__":
    raise SystemExit(main())
