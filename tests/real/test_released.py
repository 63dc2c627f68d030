"""Builds the last release, and holds today's binary to what that one took and gave."""

import json
import re
import shlex
import subprocess
from collections import Counter

import pytest
import yaml

from conftest import BINARY, ROOT
from kube import Kube, kubeadm_nodes
from manual import Shell, blocks
from releases import releases, workload

SOURCE = ROOT / "target/released"


@pytest.fixture(scope="module")
def released():
    subprocess.run([ROOT / "scripts/build-released"], check=True)
    binary = ROOT / "target/debug/podplace-released"
    assert run(binary, "--version").stdout == b"podplace 0.2.0\n"
    return binary


def run(binary, *args, cwd=ROOT, stdin=b""):
    command = [binary, *args]
    return subprocess.run(command, cwd=cwd, env={}, input=stdin, capture_output=True, check=False)


def run_case(binary, case, *command):
    """As `cargo test --test behaviour` does."""
    files = [("-i", "hosts.ini"), ("-i", "nodes.yaml"), ("-p", "policy.yaml")]
    args = [word for pair in files if (case / pair[1]).exists() for word in pair]
    if (case / "args").exists():
        args += shlex.split((case / "args").read_text())
    return run(binary, *command, *args, cwd=case, stdin=(case / "manifests.yaml").read_bytes())


def fields(value, path=""):
    """The path of each key in a JSON value. A patch holds the manifests' fields, not podplace's."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}/{key}"
            yield from fields(item, f"{path}/{key}") if key != "patch" else ()
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, path)


def test_every_command_flag_and_variable_is_still_there(released):
    def words(binary, *command):
        text = run(binary, *command, "--help").stdout.decode()
        return set(re.findall(r"(?m)^ +(?:-\w, )?--[\w-]+|PODPLACE_\w+", text))

    listed = run(released, "--help").stdout.decode().split("Commands:")[1].split("Options:")[0]
    commands = set(re.findall(r"(?m)^  ([a-z-]+) ", listed)) - {"help"}
    assert "audit" in commands
    for command in [[], *([name] for name in commands)]:
        old = words(released, *command)
        assert "PODPLACE_INVENTORY" in old
        # A command's help lists only the shared options that bear on it, but it takes them all.
        new = words(BINARY, *command) | words(BINARY)
        assert old - new == {"      --edition", "PODPLACE_EDITION"}, command


def test_every_policy_key_and_finding_id_is_still_there(released):
    def names(value, path=()):
        if isinstance(value, dict):
            yield from ((*path[:2], key) for key in value.get("properties", {}))
            yield from ((*path[:2], item) for item in value.get("enum", []))
            if "const" in value:
                yield (*path[:2], value["const"])
            for key, item in value.items():
                yield from names(item, (*path, key))
        elif isinstance(value, list):
            for item in value:
                yield from names(item, path)

    old, new = (set(names(json.loads(run(it, "schema").stdout))) for it in (released, BINARY))
    assert {("rules",), ("$defs", "FindingId", "too-few-nodes")} <= old
    assert {name for *_, name in old - new} == {"newer-edition", "required-term-dropped"}


def test_every_json_field_is_still_there(released):
    testdata = SOURCE / "testdata"
    runs = [(it.parent, ["nodes", "-i", it.name]) for it in testdata.glob("inventories/*/hosts.*")]
    for dump in testdata.glob("live/*/*/dump.yaml"):
        if (command := dump.parents[1].name) != "nodes":
            runs.append((dump.parent, [command, "-f", dump.name]))
    found = {released: set(), BINARY: set()}
    for binary, paths in found.items():
        for folder, args in runs:
            printed = run(binary, *args, "-o", "json", cwd=folder).stdout
            paths.update(fields(json.loads(printed or "{}"), args[0]))
        for case in testdata.glob("cases/*"):
            paths.update(fields(json.loads(run_case(binary, case, "explain", "-o", "json").stdout)))
    assert {"/workloads/role", "audit/findings/id", "nodes/nodes"} <= found[released]
    assert found[released] - found[BINARY] == set()


@pytest.mark.parametrize("edition", ["1", "2"])
def test_an_upgrade_from_each_edition_finishes(released, podplace, tmp_path, edition):
    stream = yaml.safe_dump_all(
        [
            workload("edge", "traefik"),
            workload("certs", "cert-manager", replicas=2),
            workload("web", "web", replicas=2),
        ]
    )

    def pods(app):
        return {it["metadata"]["name"] for it in kube.pods("default", f"{name}={app}")}

    name, infra = "app.kubernetes.io/name", {"infra1", "infra2", "infra3"}
    with Kube(kubeadm_nodes(infra=3)) as kube:
        options = ["-i", kube.node_list(tmp_path / "nodes.json"), "-n", "default"]
        old = run(released, *options, "--edition", edition, stdin=stream.encode())
        kube.apply(old.stdout.decode())
        kube.settle("default")
        assert kube.spread("default", f"{name}=traefik") == Counter(infra)
        was_on_infra = set(kube.spread("default", f"{name}=cert-manager")) <= infra
        assert was_on_infra == (edition == "2")
        before = {app: pods(app) for app in ("traefik", "cert-manager", "web")}

        kube.apply(podplace(*options, "--strict", stdin=stream).stdout)
        kube.settle("default")
        assert kube.spread("default", f"{name}=traefik") == Counter(infra)
        assert set(kube.spread("default", f"{name}=cert-manager")) <= infra
        restarted = {app for app, names in before.items() if names.isdisjoint(pods(app))}
        assert restarted == ({"traefik", "cert-manager"} if edition == "1" else {"traefik"})


def test_the_changelog_shows_what_moves_and_holds_it_still(released, tmp_path):
    shell = Shell(tmp_path)
    (tmp_path / "podplace-0.2").symlink_to(released)
    shell.env["PATH"] = f"{tmp_path}:{shell.env['PATH']}"
    look, hold = blocks("../CHANGELOG.md")
    assert "nodeSelector" in shell.run(look, check=False).stdout
    options = look.splitlines()[0]
    assert shell.run(f"{options}\n{hold}").stdout == ""
    for namespace, text, _ in releases():
        (shell.cwd / "release.yaml").write_text(text)
        own = options.replace("-f shop.yaml", f"-f release.yaml -n {namespace}")
        assert own != options
        assert shell.run(f"{own}\n{hold}").stdout == "", namespace
