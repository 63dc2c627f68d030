"""Puts the pinned tools on PATH and gives tests the podplace binary."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
# The commit of 0.2.0.
RELEASED = "fa72f47"
BINARY = Path(os.environ.get("PODPLACE_TEST_BINARY", ROOT / "target/debug/podplace"))


def pytest_configure():
    folders = [BINARY.parent, TOOLS / "python/bin", TOOLS / "main/bin", TOOLS / "gitops/bin"]
    if missing := [str(path) for path in [BINARY, *folders] if not path.exists()]:
        raise pytest.UsageError(
            f"missing {', '.join(missing)}: start the suite with tests/real/run"
        )
    os.environ["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    # No tool may find the developer's own cluster or settings.
    os.environ["KUBECONFIG"] = os.devnull
    for name in list(os.environ):
        if name.startswith(("PODPLACE_", "HELM_")) and not name.startswith("PODPLACE_TEST_"):
            del os.environ[name]


def pytest_terminal_summary(terminalreporter):
    for name in ("MANIFESTS", "CRDS", "RELEASES"):
        if not os.environ.get(f"PODPLACE_TEST_{name}"):
            note = f"PODPLACE_TEST_{name} names no folder, so no outside {name.lower()} were tested"
            terminalreporter.write_line(note)


@pytest.fixture(scope="session")
def podplace():
    def run(*args, stdin="", check=True, env=None):
        done = subprocess.run(
            [BINARY, *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
            check=False,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
