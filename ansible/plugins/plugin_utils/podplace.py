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
from ansible.utils.display import Display

from . import inventory
from .failure import Failure, shortened
from .options import as_list, flags

PROTOCOL = 3
INSTALL = "install a current podplace on the controller, or name one with the `executable` option"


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

    def __init__(self, options: Mapping[str, Any], variables: Any, task: Any, folder: Path) -> None:
        self.folder = folder
        self._options = options
        self._variables = variables
        self._task = task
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
    def open(cls, options: Mapping[str, Any], variables: Any, task: Any) -> Iterator[Podplace]:
        """`task` is None in a filter, which Ansible does not tell of its task."""
        if "hostvars" not in variables:
            raise Failure("podplace cannot run in a variable that is read through hostvars")
        # Ansible empties its own folder even after killing a task.
        with tempfile.TemporaryDirectory(dir=DEFAULT_LOCAL_TMP) as folder:
            yield cls(options, variables, task, Path(folder))

    def find(self, path: str, folder: str = "files") -> str:
        """Looks where `copy` looks for its `src`."""
        try:
            return str(self._loader.path_dwim_relative_stack(self._search_path, folder, path))
        except AnsibleError:
            where = "" if os.path.isabs(path) else f", in {folder}/ or beside the role or playbook"
            raise Failure(f"cannot find {path} on the controller{where}") from None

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
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return str(path)

    def arguments(self, is_live: bool = False) -> list[str]:
        """The command line for the options, with the play's inventory unless another is named."""
        given = [*self._policies(), *flags(self._options)]
        needs = self._needs(given)
        if self._options["inventory"] is not None:
            inventories = self._named_inventories()
        elif needs["policyInventories"]:
            inventories = needs["policyInventories"]
        elif set(self._hostvars._inventory.hosts) - {"localhost"}:
            inventories = [self._inventory_of_play(needs, given)]
        elif is_live:
            inventories = []
        else:
            raise Failure(
                "the play's inventory has no nodes: name an inventory or node list with the "
                "`inventory` option, or give `inventory: []` to place without one"
            )
        report = self.folder / "report"
        return [*given, *(f"--inventory={path}" for path in inventories), f"--report={report}"]

    def _policies(self) -> list[str]:
        paths = []
        for number, policy in enumerate(as_list(self._options["policy"])):
            if policy is None or policy == "":
                continue
            if isinstance(policy, str):
                paths.append(self.find_file(policy))
                continue
            if not isinstance(policy, Mapping):
                raise Failure("policy must be a path, a dict, or a list of them")
            whole = dict(policy)
            if named := policy.get("inventory"):
                whole["inventory"] = [self.find(str(path)) for path in as_list(named)]
            paths.append(self.write(f"policy{number or ''}", as_json(whole)))
        return [f"--policy={path}" for path in paths]

    def _named_inventories(self) -> list[str]:
        """Files stay apart. Live objects become one List, as if kubectl had dumped them."""
        given = self._options["inventory"]
        if isinstance(given, str) and not _is_document(given):
            given = given.split(",")
        paths: list[str] = []
        objects: list[object] = []
        for item in as_list(given):
            if not isinstance(item, str):
                objects.extend(_live_objects(item))
            elif _is_document(item):
                paths.append(self.write(f"snapshot{len(paths) or ''}", encode(item)))
            else:
                paths.append(self.find(os.path.expanduser(os.path.expandvars(item))))
        if not all(isinstance(item, str) for item in as_list(given)):
            whole = {"apiVersion": "v1", "kind": "List", "items": objects}
            paths.append(self.write("objects", as_json(whole)))
        return paths

    def _inventory_of_play(self, needs: Mapping[str, Any], given: Sequence[str]) -> str:
        reached = inventory.reached_by(self._task, self._variables)
        listing = inventory.listing(self._hostvars, needs, self._task, reached)
        # On one line, since messages would cite lines that nobody can look up.
        path = self.write("hostvars", json.dumps(listing).encode())

        missed = set(self._hostvars._inventory.hosts) - reached - {"localhost"}
        names = inventory.beyond_hostvars(self._variables, needs) if missed else []
        if names and reached:
            nodes = self.run("nodes", "--output=json", *given, f"--inventory={path}").stdout
            missed -= set(json.loads(nodes or "{}").get("leftOut", {}))
        if names and missed and "variable-ignored" not in self._options["allow"]:
            blind = "the nodes outside this play" if self._task else "the filter"
            message = (
                f"podplace [variable-ignored]: the play or a role sets {', '.join(names)}, which "
                f"{blind} cannot see: set it in the inventory, or with set_fact"
            )
            if self._options["strict"]:
                raise Failure(message)
            Display().warning(message)
        return path

    def _needs(self, given: Sequence[str]) -> dict[str, Any]:
        # An older binary knows --policy, and so can still say how old it is.
        deciding = [flag for flag in given if flag.startswith(("--policy=", "--installer="))]
        done = self.run("inventory-variables", *deciding)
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
        command, env = [self.executable, *arguments], self.environment
        try:
            return subprocess.run(command, input=stdin, capture_output=True, env=env, check=False)
        except OSError as error:
            raise Failure(f"cannot run {self.executable} ({error.strerror}): {INSTALL}") from None

    def place(self, *arguments: str, stdin: bytes = b"") -> tuple[bytes, dict[str, Any]]:
        """What podplace prints for these arguments and the options, and its report."""
        done = self.run(*arguments, *self.arguments(), stdin=stdin)
        report = self.report()
        if done.returncode != 0 or report is None:
            status = f"{self.executable} ended with status {done.returncode}"
            raise Failure(shortened(self.tidy(done.stderr)) or status, report)
        warn(report)
        return done.stdout, report

    def report(self) -> dict[str, Any] | None:
        """The report of the last run, if that wrote one."""
        path = self.folder / "report"
        return json.loads(self.tidy(path.read_bytes())) if path.exists() else None

    def tidy(self, output: bytes) -> str:
        """Without the temporary folder, so that the same input gives the same text."""
        return output.decode(errors="replace").replace(f"{self.folder}/", "").strip()


def _is_document(text: str) -> bool:
    return "\n" in text or text.lstrip().startswith("{")


def _live_objects(value: object) -> Iterator[object]:
    """Of an object, a List, a result of `k8s_info` (with a loop too), or a list of any of them."""
    if isinstance(value, list):
        for item in value:
            yield from _live_objects(item)
        return
    if isinstance(value, Mapping):
        if "kind" in value and not str(value["kind"]).endswith("List"):
            yield value
            return
        if "items" in value:
            # The API server leaves the kind out of a typed list's items.
            kind = str(value.get("kind", "")).removesuffix("List")
            shared = {"apiVersion": value.get("apiVersion"), "kind": kind} if kind else {}
            yield from ({**shared, **item} for item in value["items"])
            return
        for key in ("resources", "results"):
            if key in value:
                yield from _live_objects(value[key])
                return
    raise Failure("inventory takes paths, a snapshot, Kubernetes objects, or results of k8s_info")


def warn(report: Mapping[str, Any]) -> None:
    for finding in report["findings"]:
        if finding["severity"] == "warning" or finding["id"] == "cluster-not-read":
            Display().warning(f"podplace [{finding['id']}]: {finding['message']}")
