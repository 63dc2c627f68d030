"""Times whole processes, in turns, so that a busy moment hits all of them alike."""

import os
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

SECONDS = 4.0
LEAST_RUNS = 3
MOST_RUNS = 200


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    stdin: Path = Path(os.devnull)
    status: int = 0


@dataclass(frozen=True)
class Cost:
    seconds: float
    # Never less than this process's own, since a child starts as its copy.
    megabytes: float

    def __str__(self) -> str:
        milliseconds = self.seconds * 1000
        if self.seconds >= 1:
            return f"{self.seconds:.1f} s"
        return f"{milliseconds:.{1 if milliseconds < 10 else 0}f} ms"


def _run(command: Command) -> Cost:
    words = [str(word) for word in command.words]
    # Not /dev/null, which some programs notice and write nothing to.
    files = [
        (os.POSIX_SPAWN_OPEN, 0, str(command.stdin), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, "output", os.O_WRONLY | os.O_CREAT, 0o600),
        (os.POSIX_SPAWN_OPEN, 2, "errors", os.O_WRONLY | os.O_CREAT, 0o600),
    ]
    for name in ("output", "errors"):
        Path(name).unlink(missing_ok=True)
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(words[0], words, os.environ, file_actions=files), 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != command.status:
        raise SystemExit(f"{' '.join(words)} failed:\n{Path('errors').read_text()[:2000]}")
    return Cost(seconds, usage.ru_maxrss * 1024 / 1e6)


def side_by_side(*commands: Command) -> list[Cost]:
    """The median time and the peak memory of each. One that takes over 30 s runs only once."""
    runs: list[list[Cost]] = [[] for _ in commands]
    for turn in range(MOST_RUNS):
        for command, costs in zip(commands, runs, strict=True):
            spent = sum(cost.seconds for cost in costs)
            if spent < SECONDS or (turn < LEAST_RUNS and spent < 30):
                costs.append(_run(command))
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in runs
    ]
