"""Runs either version of Ansible, on local connections and apart from the developer's settings."""

import os
import subprocess
from pathlib import Path

from conftest import ROOT, TOOLS

CURRENT, OLDEST, WITH_KUBERNETES = "python", "ansible-2.16", "kubernetes-core"
PLAYBOOKS = Path(__file__).parent / "playbooks"


class Ansible:
    def __init__(self, version, home):
        self.bin, self.home = TOOLS / version / "bin", home
        home.mkdir(exist_ok=True)
        (home / "ansible.cfg").touch()
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("ANSIBLE_")} | {
            "ANSIBLE_CONFIG": str(home / "ansible.cfg"),
            "ANSIBLE_HOME": str(home),
            "ANSIBLE_COLLECTIONS_PATH": str(home / "collections"),
            "ANSIBLE_REMOTE_TMP": str(home / "remote"),
            "ANSIBLE_PYTHON_INTERPRETER": str(self.bin / "python"),
            "ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED": "true",
            "ANSIBLE_PIPELINING": "true",
            "ANSIBLE_NOCOLOR": "true",
            "LC_ALL": "C.UTF-8",
        }

    def run(self, tool, *args, env=None, cwd=None):
        """Returns stdout and stderr together."""
        done = subprocess.run(
            [self.bin / tool, *map(str, args)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            cwd=cwd or self.home,
            env=self.env | {"PWD": str(cwd or self.home)} | (env or {}),
            check=False,
        )
        assert done.returncode == 0, done.stdout[-6000:]
        return done.stdout

    def install(self, source):
        self.run("ansible-galaxy", "collection", "install", "--no-deps", source)
        return self

    def install_tarball(self, source=ROOT / "ansible"):
        self.run("ansible-galaxy", "collection", "build", source)
        return self.install(next(self.home.glob("podplace-core-*.tar.gz")))

    def play(self, playbook, inventory, *args, env=None, **variables):
        extra = [f"--extra-vars={name}='{value}'" for name, value in variables.items()]
        options = ["--connection=local", f"--inventory={inventory}", *extra, *args]
        return self.run("ansible-playbook", *options, playbook, env=env)
