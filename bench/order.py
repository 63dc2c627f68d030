"""Writes a linker script that puts the functions of a chart's run next to each other."""

import argparse
import re
import tempfile
from pathlib import Path

import inputs
from cachegrind import profile
from inputs import write

SCRIPT = """\
/* Written by scripts/order-functions. A name that is missing or gone costs only time. */
SECTIONS {{
  .text.first : {{
    *(.text*.mi_* .text*._mi_*)
{}
  }}
}} INSERT BEFORE .text;
"""
# The parts of a symbol that change with the compiler: a function's hash, and each crate's.
HASH = re.compile(r"(?<=17h)[0-9a-f]{16}E.*|(?<=Cs)[0-9A-Za-z]+(?=_)")


def called(counts: str) -> list[str]:
    """Patterns for the symbols of the Rust functions that were called."""
    symbols = re.findall(r"^fn=(_(?:ZN|R)\S+)$", counts, re.MULTILINE)
    return sorted({HASH.sub("*", symbol) for symbol in symbols})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("podplace", type=Path, help="a release build that has its symbols")
    parser.add_argument("script", type=Path, help="the file to write")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        chart = write(Path(scratch, "chart"), inputs.chart())
        nodes = write(Path(scratch, "nodes"), inputs.node_list(5))
        # What every run needs comes first, and then what an inventory adds.
        runs = ("--infra-selector=region=infra", f"--inventory={nodes}")
        profiles = [profile(args.podplace, chart, "--edition=2", option) for option in runs]
    names = dict.fromkeys(name for counts in profiles for name in called(counts))
    args.script.write_text(SCRIPT.format("\n".join(f"    *(.text*.{name})" for name in names)))


if __name__ == "__main__":
    main()
