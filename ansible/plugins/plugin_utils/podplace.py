"""Turns Ansible's options into podplace's arguments, and runs it on the controller."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ansible.constants import DEFAULT_LOCAL_TMP
from ansible.errors import AnsibleError
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible.utils.display import Display

from .inventory import listing

PROTOCOL = 1
INSTALL = "install a current podplace on the controller, or name one with the `executable` option"

# Each is the flag of the same name.
FLAGS = (
    "namespace",
    "role",
    "controller_selector",
    "infra_selector",
    "router_selector",
    "router_replicas",
    "kube_version",
)
OPTIONS: dict[str, dict[str, Any]] = {
    **{name: {"type": "str"} for name in FLAGS},
    "router_replicas": {"type": "int"},
    "kube_version": {"type": "raw"},
    "allow": {"type": "list", "elements": "str", "default": []},
    "executable": {"type": "path", "default": "podplace"},
    "inventory": {"type": "list", "elements": "path"},
    "policy": {"type": "raw"},
    "strict": {"type": "bool", "default": False},
}


class Failure(Exception):
    """A message for the user, and podplace's report if it came that far."""

    def __init__(self, message: str, report: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.result = {"failed": True, "msg": message, **({"report": report} if report else {})}


def checked(options: Mapping[str, Any]) -> dict[str, Any]:
    """podplace's options with their defaults, where no task has validated them."""
    result = ArgumentSpecValidator(OPTIONS).validate(dict(options))
    if result.error_messages:
        raise Failure("wrong options for podplace: " + "; ".join(result.error_messages))
    return dict(result.validated_parameters)


def as_json(value: object) -> bytes:
    """`default` is for dates and vault values. YAML cannot read JSON's escaped surrogates."""
    return json.dumps(value, default=str, ensure_ascii=False, indent=2).encode() + b"\n"


def encode(content: object) -> bytes:
    """Text as it is; an object, or each of a list, as a JSON document."""
    if isinstance(content, Mapping | list):
        objects = content if isinstance(content, list) else [content]
        return b"---\n".join(as_json(item) for item in objects if item is not None)
    return str(content).encode(errors="surrogateescape")


class Podplace:
    """One use of the binary. What it hands over lies in `folder`, which only its owner can read."""

    def __init__(self, options: Mapping[str, Any], variables: Any, folder: Path) -> None:
        self.folder = folder
        self._options = options
        self._hostvars = variables["hostvars"]
        self._loader = self._hostvars._loader
        self._search_path = [str(path) for path in variables.get("ansible_search_path") or []]
        self.executable = self.find_program(options["executable"])
        # Only a task's options decide its result.
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PODPLACE_") and name != "HELM_NAMESPACE"
        }

    @classmethod
    @contextmanager
    def open(cls, options: Mapping[str, Any], variables: Any) -> Iterator[Podplace]:
        if "hostvars" not in variables:
            raise Failure("podplace cannot run in a variable that is read through hostvars")
        # Ansible empties its own folder even after killing a task.
        with tempfile.TemporaryDirectory(dir=DEFAULT_LOCAL_TMP) as folder:
            yield cls(options, variables, Path(folder))

    def find(self, path: str) -> str:
        """Looks where `copy` looks for its `src`."""
        try:
            return str(self._loader.path_dwim_relative_stack(self._search_path, "files", path))
        except AnsibleError as error:
            raise Failure(str(error)) from None

    def find_file(self, path: str) -> str:
        """As `find`, with a temporary plain copy for a file that vault has encrypted."""
        try:
            return str(self._loader.get_real_file(self.find(path)))
        except AnsibleError as error:
            raise Failure(f"cannot read {path}: {error}") from None

    def find_program(self, name: str) -> str:
        """A bare name is left to PATH, and a missing program to the attempt to run it."""
        path = os.path.expanduser(name)
        return self.find(path) if os.sep in path and not os.path.isabs(path) else path

    def write(self, name: str, data: bytes) -> str:
        (self.folder / name).write_bytes(data)
        return str(self.folder / name)

    def arguments(self) -> list[str]:
        """The command line for the options, with the play's inventory unless another is named."""
        options = self._options
        if isinstance(options["kube_version"], float):
            raise Failure("put kube_version in quotes: as a number, 1.30 is 1.3")
        policy = self._policy()
        needs = self._needs(policy)
        if options["inventory"] is not None or needs["policyHasInventory"]:
            inventories = [self.find(path) for path in options["inventory"] or []]
        elif set(self._hostvars._inventory.hosts) <= {"localhost"}:
            raise Failure(
                "the play's inventory has no nodes: name an inventory or node list with the "
                "`inventory` option, or give `inventory: []` to place without one"
            )
        else:
            # On one line, since messages would cite lines that nobody can look up.
            text = json.dumps(listing(self._hostvars, needs))
            inventories = [self.write("hostvars", text.encode())]
        given = [name for name in FLAGS if options[name] not in (None, "")]
        return [
            *policy,
            *(f"--inventory={path}" for path in inventories),
            *(f"--{name.replace('_', '-')}={options[name]}" for name in given),
            *(f"--allow={finding}" for finding in options["allow"]),
            *(["--strict"] if options["strict"] else []),
            f"--report={self.folder / 'report'}",
        ]

    def _policy(self) -> list[str]:
        policy = self._options["policy"]
        if policy is None or policy == "":
            return []
        if isinstance(policy, str):
            return [f"--policy={self.find_file(policy)}"]
        if not isinstance(policy, Mapping):
            raise Failure("policy must be a path or a dict")
        if paths := policy.get("inventory"):
            paths = paths if isinstance(paths, list) else [paths]
            policy = {**policy, "inventory": [self.find(str(path)) for path in paths]}
        return [f"--policy={self.write('policy', as_json(policy))}"]

    def _needs(self, policy: Sequence[str]) -> dict[str, Any]:
        done = self.run("inventory-variables", *policy)
        if done.stderr.startswith(b"error["):
            raise Failure(self.tidy(done.stderr))
        try:
            needs: dict[str, Any] = json.loads(done.stdout)
            if needs["protocol"] >= PROTOCOL:
                return needs
        except (ValueError, TypeError, KeyError):
            pass
        raise Failure(f"{self.executable} is too old for this collection: {INSTALL}")

    def run(self, *arguments: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        command = [self.executable, *arguments]
        try:
            return subprocess.run(
                command, input=stdin, capture_output=True, env=self.environment, check=False
            )
        except OSError as error:
            raise Failure(f"cannot run {self.executable} ({error.strerror}): {INSTALL}") from None

    def place(self, manifests: bytes | str) -> tuple[bytes, dict[str, Any]]:
        """The placed manifests and the report, for a stream or the path of one."""
        if isinstance(manifests, bytes):
            done = self.run(*self.arguments(), stdin=manifests)
        else:
            done = self.run(*self.arguments(), f"--filename={manifests}")
        report = self.report()
        if done.returncode != 0 or report is None:
            status = f"{self.executable} ended with status {done.returncode}"
            raise Failure(self.tidy(done.stderr) or status, report)
        warn(report)
        return done.stdout, report

    def report(self) -> dict[str, Any] | None:
        """The report of the last run, if that wrote one."""
        path = self.folder / "report"
        return json.loads(self.tidy(path.read_bytes())) if path.exists() else None

    def tidy(self, output: bytes) -> str:
        """Without the temporary folder, so that the same input gives the same text."""
        return output.decode(errors="replace").replace(f"{self.folder}/", "").strip()


def warn(report: Mapping[str, Any]) -> None:
    for finding in report["findings"]:
        if finding["severity"] == "warning":
            Display().warning(f"podplace [{finding['id']}]: {finding['message']}")
