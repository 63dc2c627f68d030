"""Builds the released commit, and holds today's binary to what that one took and gave.

The inputs are the release's own test cases, and the manifests in PODPLACE_TEST_MANIFESTS.
"""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from ansible_tools import CURRENT, PLAYBOOKS, Ansible
from conftest import BINARY, RELEASED, ROOT
from fakecluster import Node
from kube import CONTROL_PLANE, Kube
from manual import Shell, blocks

SOURCE = ROOT / "target/released"

# The release's cases whose result has changed, each with words from its row in docs/upgrading.md.
CORRECTED = {
    "kinds/installation-typha": "Calico's Typha",
    "kinds/installation-typha-too-few-nodes": "Calico's Typha",
    "kinds/registry": "OpenShift's registry Config",
    "kinds/registry-by-affinity": "OpenShift's registry Config",
    "kinds/rollout": "An Argo canary",
    "refuse/namespace-selector": "PodNodeSelector",
    "rollout/no-spare-node": "`update-has-downtime`",
}
# The warnings that audit now gives beside those of the release.
NEW_IN_AUDIT = {"nodes-unavailable", "wrong-node"}


@pytest.fixture(scope="module")
def released():
    SOURCE.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", SOURCE], input=archive, check=True)
    # Under another name it can share the target folder, where its dependencies are built already.
    with (SOURCE / "Cargo.toml").open("a") as manifest:
        manifest.write('\n[[bin]]\nname = "podplace-released"\npath = "src/main.rs"\n')
    build = ["cargo", "build", "--locked", "--quiet", "--bin=podplace-released"]
    subprocess.run([*build, "--target-dir", ROOT / "target"], cwd=SOURCE, check=True)
    binary = ROOT / "target/debug/podplace-released"
    assert run(binary, "--version").stdout == b"podplace 0.1.0\n"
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


def lost(old, new, path=""):
    """The places where `new` lacks something of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path}/{key} is gone"
            elif key not in ("reason", "message"):  # These are for people.
                yield from lost(value, new[key], f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{path}/{at}")
    elif old != new:
        yield f"{path}: {old} is now {new}"


def without_notes(done):
    """The JSON that a run printed. Notes may come and go, since they fail no run."""
    report = json.loads(done.stdout or "{}")
    if "findings" in report:
        report["findings"] = [it for it in report["findings"] if it["severity"] != "note"]
    return report


def differences(released, runner):
    """`runner(binary, *command)` runs a command on some fixed input."""
    for command in ([], ["check"], ["explain", "-o", "json"]):
        old, new = runner(released, *command), runner(BINARY, *command)
        if old.returncode != new.returncode:
            yield f"{command}: exit {old.returncode} is now {new.returncode}"
        if not command and old.stdout != new.stdout:
            yield "the manifests differ"
        if "json" in command:
            yield from lost(without_notes(old), without_notes(new))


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
        assert old <= words(BINARY, *command), command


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
    assert old - new == set()


def test_the_releases_cases_differ_only_by_the_listed_corrections(released):
    cases = sorted(path.parent for path in (SOURCE / "testdata").rglob("manifests.yaml"))
    assert len(cases) > 100
    changed = {}
    for case in cases:
        if found := list(differences(released, lambda it, *a, c=case: run_case(it, c, *a))):
            changed[str(case.relative_to(SOURCE / "testdata"))] = found
    assert {name: found for name, found in changed.items() if name not in CORRECTED} == {}
    assert set(CORRECTED) == set(changed)
    manual = (ROOT / "docs/upgrading.md").read_text()
    assert [words for words in CORRECTED.values() if words not in manual] == []


def test_nodes_and_audit_keep_their_json(released):
    inventories = (SOURCE / "testdata/inventories").glob("*/hosts.*")
    dumps = (SOURCE / "testdata/audit").glob("*/dump.yaml")
    runs = [(path.parent, ["nodes", "-i", path.name]) for path in inventories]
    for folder in (path.parent for path in dumps):
        own = shlex.split((folder / "args").read_text()) if (folder / "args").exists() else []
        runs.append((folder, ["audit", "-f", "../nodes.yaml", "-f", "dump.yaml", *own]))
    assert len(runs) > 15
    manual = (ROOT / "docs/upgrading.md").read_text()
    assert all(f"`{name}`" in manual for name in NEW_IN_AUDIT)
    for folder, args in runs:
        old, new = (run(it, *args, "-o", "json", cwd=folder) for it in (released, BINARY))
        old, new = without_notes(old), without_notes(new)
        before, after = (
            {(it["id"], it["severity"], it["object"]) for it in report.pop("findings", [])}
            for report in (old, new)
        )
        assert list(lost(old, new)) == [], folder
        assert before <= after, folder
        assert {name for name, *_ in after - before} <= NEW_IN_AUDIT, folder


def test_real_manifests_are_placed_as_before(released):
    files = sorted((SOURCE / "testdata/cases").glob("*/manifests.yaml"))
    if folder := os.environ.get("PODPLACE_TEST_MANIFESTS"):
        files += sorted(Path(folder).glob("*.yaml"))
    inventory = SOURCE / "examples/hosts.ini"
    changed = {}
    for path in files:
        args = ["-i", inventory, "-f", path]
        if found := list(differences(released, lambda it, *a, own=args: run(it, *a, *own))):
            changed[path.name] = found
    assert changed == {}


def test_the_upgrade_tests_start_from_what_the_release_really_wrote(released):
    recorded = sorted((ROOT / "testdata").rglob("from-0.1.yaml"))
    assert recorded
    assert [it for it in recorded if run_case(released, it.parent).stdout != it.read_bytes()] == []


def test_a_taint_that_a_play_sets_is_tolerated_after_the_upgrade(released, tmp_path):
    hosts = tmp_path / "hosts.ini"
    hosts.write_text("[masters]\nhead1\n[workers]\nbox1\n[all:vars]\nrke2_version=v1.31.1\n")

    def placed_by(name, source, binary):
        ansible = Ansible(CURRENT, tmp_path / name).install_tarball(source / "ansible")
        dest = ansible.home / "placed.yaml"
        ansible.play(PLAYBOOKS / "play-variable.yml", hosts, binary=binary, dest=dest)
        return dest.read_text()

    server = Node("head1", {CONTROL_PLANE: "true"}, ["pool=servers:NoSchedule"])
    with Kube([server, Node("box1")]) as kube:
        kube.apply(placed_by("old", SOURCE, released))
        kube.wait("a Pending pod", lambda: kube.pending("default"))
        assert all("untolerated taint" in why for why in kube.pending("default").values())
        kube.apply(placed_by("new", ROOT, BINARY))
        kube.settle("default")
        assert kube.spread("default") == {"head1": 1}


def test_the_manual_compares_both_binaries(released, tmp_path):
    shell = Shell(tmp_path)
    (tmp_path / "podplace-0.1").symlink_to(released)
    done = shell.run(blocks("upgrading.md")[0], PATH=f"{tmp_path}:{shell.env['PATH']}")
    assert (done.stdout, done.stderr) == ("", "")
