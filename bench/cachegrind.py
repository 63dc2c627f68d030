"""Runs podplace under Valgrind, which counts the instructions of each function."""

import shutil
import subprocess
from pathlib import Path


def profile(podplace: Path, manifests: Path, *options: str) -> str:
    """Cachegrind's output, which is also left beside `manifests`. Functions have their symbols."""
    counts = manifests.with_name("counts")
    valgrind = [shutil.which("valgrind") or "valgrind", "--tool=cachegrind", "--cache-sim=no"]
    valgrind += ["--demangle=no", f"--cachegrind-out-file={counts}"]
    placing = [str(podplace), f"--filename={manifests}", "--role=infra", *options]
    # Threads that wait for work spin for as long as it takes.
    alone = {"RAYON_NUM_THREADS": "1"}
    subprocess.run([*valgrind, *placing], env=alone, capture_output=True, check=True)
    return counts.read_text()
