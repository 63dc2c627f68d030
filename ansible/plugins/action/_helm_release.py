"""The work of the role helm_release, which is its only interface.

A release is up to date when its description holds the digest of today's chart, values and
placement, and it has the objects that Helm renders today. Comparing whole manifests would upgrade,
on every run, each chart that makes up a password.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from ansible.plugins.action import ActionBase

from ..plugin_utils.failure import Failure, shortened
from ..plugin_utils.options import checked
from ..plugin_utils.podplace import Podplace, as_json, warn
from ..plugin_utils.secrets import Secrets

# Charts name these after the revision or at random, so that each upgrade makes new ones.
RUN_ONCE = ("Job", "Pod")
STOP = "--stop-after-crds"


class ActionModule(ActionBase):
    _requires_connection = False

    def run(self, tmp: None = None, task_vars: Any = None) -> dict[str, Any]:
        super().run(tmp, task_vars)
        args = self._task.args
        environment: dict[str, Any] = {}
        self._compute_environment_string(environment)
        try:
            options = checked({**args["options"], "namespace": args["namespace"]})
            with Podplace.open(options, task_vars, self._task) as podplace:
                helm = Helm(args, podplace, environment, Secrets(task_vars))
                return helm.converge(self._task.check_mode)
        except Failure as failure:
            return failure.result


class HelmFailure(Failure):
    """`words` are Helm's own, with any secrets. They are for the role, and never shown."""

    def __init__(self, message: str, report: Mapping[str, Any] | None, words: str) -> None:
        super().__init__(message, report)
        self.words = words


class Helm:
    def __init__(
        self,
        args: Mapping[str, Any],
        podplace: Podplace,
        environment: Mapping[str, Any],
        secrets: Secrets,
    ) -> None:
        self._args = args
        self._podplace = podplace
        self._environment = podplace.environment | {
            name: str(value)
            for name, value in environment.items()
            if not name.startswith("PODPLACE_")
        }
        self._secrets = secrets
        self._chart = str(args["chart"])
        if not args["repo_url"]:
            # What is not a path is for Helm to resolve.
            with contextlib.suppress(Failure):
                self._chart = podplace.find(self._chart)
        self._kubeconfig = args["kubeconfig"] and podplace.find_file(args["kubeconfig"])
        self._release = [
            *_flags(namespace=args["namespace"], kubeconfig=self._kubeconfig),
            *_flags(kube_context=args["context"]),
            "--",
            str(args["name"]),
        ]

    def converge(self, check_mode: bool) -> dict[str, Any]:
        upgrade = ["upgrade", *self._upgrade_flags(), *self._post_renderer()]
        target = [*self._release, self._chart]
        try:
            planned = self._json(*upgrade, "--dry-run=server", *target)
        except HelmFailure as failure:
            if not self._waits_for_its_crds(failure):
                raise
            if check_mode:
                return {"changed": True, "revision": 1, "report": self._report()}
            self._install_crds(upgrade, target)
            planned = self._json(*upgrade, "--dry-run=server", *target)
        for item in _objects(planned):
            if item["kind"] == "Secret":
                self._secrets.add([item.get("data"), item.get("stringData")])
        report = self._report()

        description = f"podplace {self._digest(planned, report)}"
        if planned["version"] > 1:
            live = self._json("status", *self._release)
            info = live["info"]
            is_same = info.get("description") == description and _names(live) == _names(planned)
            if info["status"] == "deployed" and is_same:
                return {"changed": False, "revision": live["version"], "report": report}
        if not check_mode:
            self._run(*upgrade, f"--description={description}", *target)
        return {"changed": True, "revision": planned["version"], "report": report}

    def _report(self) -> dict[str, Any]:
        report = self._podplace.report()
        if report is None:
            raise Failure("Helm did not run podplace, so nothing was installed")
        warn(report)
        return report

    def _waits_for_its_crds(self, failure: HelmFailure) -> bool:
        """A first install creates the chart's `crds/`, but its dry run does not."""
        lacking = set(re.findall(r'no matches for kind "(\w+)"', failure.words))
        if not lacking:
            return False
        with contextlib.suppress(Failure):
            if self._json("status", *self._release)["info"]["status"] != "uninstalled":
                return False
        source = _flags(version=self._args["chart_version"], repo=self._args["repo_url"])
        crds = self._run("show", "crds", *source, "--", self._chart)
        return lacking <= set(re.findall(r'\bkind"?: *"?(\w+)', crds))

    def _install_crds(self, upgrade: list[str], target: list[str]) -> None:
        """Helm has no command for that. But an install creates them before it renders, and records
        no release if the post-renderer then fails, as podplace does on a flag that it lacks."""
        try:
            self._run(*upgrade, f"--post-renderer-args={STOP}", *target)
        except HelmFailure as failure:
            if STOP not in failure.words:
                raise

    def _upgrade_flags(self) -> list[str]:
        args, podplace = self._args, self._podplace
        files = [podplace.find_file(path) for path in args["values_files"]]
        for path in files:
            # Helm says better what is wrong with a file.
            with contextlib.suppress(yaml.YAMLError):
                self._secrets.add(_documents(Path(path).read_bytes()))
        self._secrets.add(args["values"])
        words = [word for item in args["extra_args"] for word in re.split("[=,]", str(item))]
        self._secrets.add([word for word in words if not word.startswith("-")])
        files.append(podplace.write("values", as_json(args["values"])))
        return [
            "--install",
            # Else Helm brings back the old values when the last one is removed.
            "--reset-values",
            *(f"--values={path}" for path in files),
            *_flags(version=args["chart_version"], repo=args["repo_url"], timeout=args["timeout"]),
            *(["--create-namespace"] if args["create_namespace"] else []),
            *(["--wait"] if args["wait"] else []),
            *map(str, args["extra_args"]),
        ]

    def _post_renderer(self) -> list[str]:
        podplace = self._podplace
        is_live = self._args["snapshot"]
        given = [*podplace.arguments(is_live), "--no-terminal"]
        if not is_live:
            given.append("--live=false")
        arguments = [f"--post-renderer-args={argument}" for argument in given]
        if self._run("version", "--short").startswith("v3."):
            binary = shutil.which(podplace.executable) or podplace.executable
            return [f"--post-renderer={os.path.abspath(binary)}", *arguments]
        # Among the user's plugins, this one would break those of Helm 3.
        plugins = podplace.folder / "plugins"
        done = podplace.run("helm-plugin", str(plugins / "podplace"))
        if done.returncode != 0:
            raise Failure(podplace.tidy(done.stderr))
        own = self._run("env", "HELM_PLUGINS").strip()
        self._environment["HELM_PLUGINS"] = f"{plugins}{os.pathsep}{own}"
        return ["--post-renderer=podplace", *arguments]

    def _digest(self, planned: Mapping[str, Any], report: Mapping[str, Any]) -> str:
        chart = planned["chart"]
        files = [*(chart.get("templates") or []), *(chart.get("files") or [])]
        parts = [
            [chart.get(key) for key in ("metadata", "values", "schema")],
            {file["name"]: file["data"] for file in files},
            _subcharts(Path(self._chart)),
            planned.get("config"),
            [workload["patch"] for workload in report["workloads"]],
        ]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]

    def _json(self, command: str, *arguments: str) -> Any:
        # Pulling from a registry prints lines of its own first.
        return json.loads(self._run(command, "--output=json", *arguments).strip().split("\n")[-1])

    def _run(self, *arguments: str) -> str:
        helm = self._podplace.find_program(self._args["helm"])
        try:
            done = subprocess.run(
                [helm, *arguments],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=self._environment,
                check=False,
            )
        except OSError as error:
            advice = "install Helm on the controller, or name it in helm_release_executable"
            raise Failure(f"cannot run {helm} ({error.strerror}): {advice}") from None
        if done.returncode != 0:
            raise self._failure(self._podplace.tidy(done.stderr))
        return done.stdout.decode()

    def _failure(self, message: str) -> Failure:
        report = self._podplace.report()
        # Helm wraps podplace's refusal in words about YAML, which would only mislead.
        findings = report["findings"] if report else []
        refusal = [f for f in findings if f"{f['severity']}[{f['id']}]" in message]
        if refusal:
            lines = (f"{f['severity']}[{f['id']}]: {f['message']}" for f in refusal)
            return Failure("podplace refused this release\n" + shortened("\n".join(lines)), report)
        hidden = self._secrets.hide(message) if self._args["hide_secrets"] else message
        return HelmFailure(f"Helm failed: {hidden}", report, words=message)


def _flags(**values: object) -> list[str]:
    return [f"--{name.replace('_', '-')}={value}" for name, value in values.items() if value]


def _subcharts(chart: Path) -> dict[str, str]:
    """Helm's JSON of a chart leaves them out. For a remote chart, its version stands for them."""
    files = [chart] if chart.is_file() else _files(chart / "charts")
    return {
        str(path.relative_to(chart)): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files
    }


def _files(folder: Path) -> list[Path]:
    walk = os.walk(folder, followlinks=True)
    return [Path(parent, name) for parent, _, names in walk for name in names]


def _documents(text: str | bytes) -> list[Any]:
    """With every scalar as the text that was written."""
    return list(yaml.load_all(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _objects(release: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Those of its manifest, without the hooks."""
    for text in re.split(r"(?m)^---$", release.get("manifest", "")):
        with contextlib.suppress(yaml.YAMLError):
            yield from (it for it in _documents(text) if isinstance(it, dict) and "kind" in it)


def _names(release: Mapping[str, Any]) -> Counter[tuple[object, ...]]:
    def identity(item: Mapping[str, Any]) -> tuple[object, ...]:
        metadata = item.get("metadata") or {}
        name = None if item["kind"] in RUN_ONCE else metadata.get("name")
        return item.get("apiVersion"), item["kind"], metadata.get("namespace"), name

    return Counter(map(identity, _objects(release)))
