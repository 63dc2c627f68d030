"""Runs the commands of the docs as a reader would: in a shell, with a home of their own."""

import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HELMS = {3: ROOT / ".tools/helm3/bin", 4: ROOT / ".tools/main/bin"}


def blocks(page, heading=None, language="sh"):
    """The code blocks of a page under docs/, or of one section of it."""
    text = (ROOT / "docs" / page).read_text()
    if heading:
        text = re.split(r"\n##+ ", text.split(f"## {heading}\n")[1])[0]
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


class Shell:
    """Starts in a copy of examples/. `meanwhile` is called while a command runs."""

    def __init__(self, home, helm=4, kubeconfig=os.devnull, meanwhile=lambda: None):
        self.home, self.helm, self.meanwhile = home, helm, meanwhile
        self.cwd = shutil.copytree(ROOT / "examples", home / "examples")
        (home / "ansible").symlink_to(ROOT / "ansible")
        self.env = {
            "HOME": str(home),
            "PATH": os.pathsep.join([str(HELMS[helm]), os.environ["PATH"]]),
            "KUBECONFIG": kubeconfig,
            "HELMFILE_UPGRADE_NOTICE_DISABLED": "1",
            **{f"HELM_{name}_HOME": str(home / name) for name in ("CACHE", "CONFIG", "DATA")},
        }

    def run(self, script, check=True, cwd=None, **env):
        with subprocess.Popen(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=cwd or self.cwd,
            env={**self.env, **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            while True:
                try:
                    stdout, stderr = process.communicate(timeout=0.2)
                    break
                except subprocess.TimeoutExpired:
                    self.meanwhile()
        assert not check or process.returncode == 0, f"{script}\n{stdout}{stderr}"
        return subprocess.CompletedProcess(script, process.returncode, stdout, stderr)

    def set_up_helm(self):
        assert self.run("helm version --short").stdout.startswith(f"v{self.helm}.")
        if self.helm == 4:
            self.run(*blocks("start.md", "Setting up Helm 4"))
        return self


def transcript(page):
    """Each shell block of a page, with the text block that directly follows it, if one does."""
    pattern = r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?"
    return re.findall(pattern, (ROOT / "docs" / page).read_text(), re.MULTILINE | re.DOTALL)


def assert_shows(output, shown):
    """`shown` is all of `output`, but for the width of columns and what `...` stands for."""

    def squeezed(text):
        return "\n".join(" ".join(line.split()) for line in text.strip().splitlines())

    pattern = ".*".join(map(re.escape, re.split(r"\s*\.\.\.\s*", squeezed(shown))))
    assert re.fullmatch(pattern, squeezed(output), re.DOTALL), f"{shown}\nis not\n\n{output}"


class Terminal:
    """The shell that `command` opens, into which a reader types one block after another."""

    def __init__(self, command, cwd, env):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, cwd=cwd, env=env, encoding="utf-8", **pipes)
        self.type("set -o pipefail; trap 'failed=$failed$?' ERR")

    def type(self, block):
        """Returns what it printed, and the exit status of each command that failed."""
        self.process.stdin.write(f'failed=; {{\n{block}\n}} </dev/null; echo "@end $failed"\n')
        self.process.stdin.flush()
        output = ""
        for line in self.process.stdout:
            if line.startswith("@end "):
                return output, line.removeprefix("@end ").strip()
            output += line
        raise AssertionError(f"the shell has ended:\n{output}")

    def close(self):
        self.process.communicate("exit 0\n")
