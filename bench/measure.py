"""Times whole processes, in turns, so that a busy moment hits all of them alike."""

import os
import shutil
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile

# Each command runs until it has had this many seconds, within these numbers of runs.
SECONDS = 1.5
LEAST_RUNS = 3
MOST_RUNS = 300
# A command is not run again once it has had this many seconds in all.
PATIENCE = 8


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    stdin: Path = Path(os.devnull)
    statuses: tuple[int, ...] = (0,)

    def with_words(self, *words: str) -> "Command":
        return replace(self, words=[*self.words, *words])


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    # Never less than this process's own, since a child starts as its copy.
    megabytes: float

    def __str__(self) -> str:
        milliseconds = self.seconds * 1000
        if self.seconds >= 1:
            return f"{self.seconds:.1f} s"
        return f"{milliseconds:.{1 if milliseconds < 10 else 0}f} ms"


def _run(command: Command) -> Cost:
    words = [str(word) for word in command.words]
    program = shutil.which(words[0]) or words[0]
    environment = dict(os.environb)
    # Opened before the clock starts. Output goes to a file, since some programs notice /dev/null.
    with command.stdin.open("rb") as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        files = [
            (os.POSIX_SPAWN_DUP2, file.fileno(), number)
            for number, file in enumerate((stdin, stdout, stderr))
        ]
        start = time.perf_counter()
        process = os.posix_spawn(program, words, environment, file_actions=files)
        _, status, usage = os.wait4(process, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in command.statuses:
            stderr.seek(0)
            raise SystemExit(f"{' '.join(words)} failed:\n{stderr.read(2000).decode()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def side_by_side(*commands: Command) -> list[Cost]:
    """The median times and the peak memory of each."""
    runs: list[list[Cost]] = [[] for _ in commands]
    for turn in range(MOST_RUNS):
        for command, costs in zip(commands, runs, strict=True):
            spent = sum(cost.seconds for cost in costs)
            if spent < SECONDS or (turn < LEAST_RUNS and spent < PATIENCE):
                costs.append(_run(command))
    return [
        Cost(
            statistics.median(c.seconds for c in costs),
            statistics.median(c.cpu_seconds for c in costs),
            max(c.megabytes for c in costs),
        )
        for costs in runs
    ]
