"""The work of the role helm_release, which is its only interface.

A release is up to date when its description holds the digest of today's chart, values and
placement. Comparing manifests would upgrade, on every run, each chart that makes up a password.
"""

from __future__ import annotations

import base64
import contextlib
import hashlib
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from ansible.plugins.action import ActionBase

from ..plugin_utils.podplace import Failure, Podplace, as_json, checked, warn

# Shorter values are no secrets, and hiding them would garble every message.
SHORTEST_SECRET = 4
# The API server quotes a patch or value that it rejects, with live data that the role never saw.
QUOTED_OBJECT = re.compile(r'"(?:\{|map\[)(?:[^"\\]|\\.)*"|&value\.value\w+\{.*')
HIDDEN = "********"


class ActionModule(ActionBase):
    _requires_connection = False

    def run(self, tmp: None = None, task_vars: Any = None) -> dict[str, Any]:
        super().run(tmp, task_vars)
        args = self._task.args
        environment: dict[str, Any] = {}
        self._compute_environment_string(environment)
        try:
            options = checked({**args["options"], "namespace": args["namespace"]})
            with Podplace.open(options, task_vars) as podplace:
                return Helm(args, podplace, environment).converge(self._task.check_mode)
        except Failure as failure:
            return failure.result


class Helm:
    def __init__(
        self, args: Mapping[str, Any], podplace: Podplace, environment: Mapping[str, Any]
    ) -> None:
        self._args = args
        self._podplace = podplace
        self._environment = podplace.environment | {
            name: str(value)
            for name, value in environment.items()
            if not name.startswith("PODPLACE_")
        }
        self._secrets: set[str] = set()
        self._chart = str(args["chart"])
        if not args["repo_url"]:
            # What is not a path is for Helm to resolve.
            with contextlib.suppress(Failure):
                self._chart = podplace.find(self._chart)
        kubeconfig = args["kubeconfig"] and podplace.find_file(args["kubeconfig"])
        self._release = [
            *_flags(namespace=args["namespace"], kubeconfig=kubeconfig),
            *_flags(kube_context=args["context"]),
            "--",
            str(args["name"]),
        ]

    def converge(self, check_mode: bool) -> dict[str, Any]:
        upgrade = ["upgrade", *self._upgrade_flags(), *self._post_renderer()]
        target = [*self._release, self._chart]
        planned = self._json(*upgrade, "--dry-run=server", *target)
        self._secrets.update(_secret_data(planned.get("manifest", "")))
        report = self._podplace.report()
        if report is None:
            raise Failure("Helm did not run podplace, so nothing was installed")
        warn(report)

        description = f"podplace {self._digest(planned, report)}"
        if planned["version"] > 1:
            live = self._json("status", *self._release)
            info = live["info"]
            if info["status"] == "deployed" and info.get("description") == description:
                return {"changed": False, "revision": live["version"], "report": report}
        if not check_mode:
            self._run(*upgrade, f"--description={description}", *target)
        return {"changed": True, "revision": planned["version"], "report": report}

    def _upgrade_flags(self) -> list[str]:
        args = self._args
        files = [self._podplace.find_file(path) for path in args["values_files"]]
        files.append(self._podplace.write("values", as_json(args["values"])))
        for path in files:
            # Helm says better what is wrong with a file.
            with contextlib.suppress(yaml.YAMLError):
                self._secrets.update(_texts(_documents(Path(path).read_bytes())))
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
        arguments = [f"--post-renderer-args={argument}" for argument in podplace.arguments()]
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
            return Failure("\n".join(["podplace refused this release", *lines]), report)
        message = QUOTED_OBJECT.sub(HIDDEN, message)
        # Charts and Helm quote values.
        secrets = {text for text in self._secrets if len(text) >= SHORTEST_SECRET}
        secrets |= {base64.b64encode(text.encode()).decode() for text in secrets}
        secrets |= {json.dumps(text, ensure_ascii=False)[1:-1] for text in secrets}
        if secrets:
            longest_first = sorted(secrets, key=len, reverse=True)
            message = re.sub("|".join(map(re.escape, longest_first)), HIDDEN, message)
        return Failure(f"Helm failed: {message}", report)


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


def _secret_data(manifests: str) -> Iterator[str]:
    for text in re.split(r"(?m)^---$", manifests):
        with contextlib.suppress(yaml.YAMLError):
            for item in _documents(text) if "Secret" in text else []:
                if isinstance(item, dict) and item.get("kind") == "Secret":
                    yield from _texts([item.get("data"), item.get("stringData")])


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif isinstance(value, str) and value not in ("true", "false", "null"):
        yield value
