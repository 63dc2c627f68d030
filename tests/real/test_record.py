"""Recording, with kubectl as the judge of what the manifests mean.

PODPLACE_TEST_MANIFESTS names a further folder, such as one of rendered charts.
PODPLACE_TEST_RECORDS=500 runs more random workloads, policies and inventories.
"""

import json
import os
import random
import re
from pathlib import Path

import pytest
import yaml

from conftest import ROOT
from kube import Kube, kubeadm_nodes
from lossless import kubectl_reads
from random_cases import REFUSALS, Case

FILES = sorted((ROOT / "testdata/cases").glob("*/manifests.yaml"))
if folder := os.environ.get("PODPLACE_TEST_MANIFESTS"):
    FILES += sorted(Path(folder).glob("*.yaml"))
KINDS = "deployments,statefulsets,cronjobs"
SEEDS = range(int(os.environ.get("PODPLACE_TEST_RECORDS", "30")))


class Dumper(yaml.SafeDumper):
    """Quotes y and n, which are booleans to Kubernetes."""


Dumper.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("^[yYnN]$"), "yYnN")


def settings(seed, folder):
    """The arguments for a random inventory and policy."""
    case, rng = Case(seed), random.Random(seed)

    def node(name, labels, taints, *_):
        pairs = [taint.replace("=", ":").split(":") for taint in taints]
        taints = [{"key": it[0], "value": "".join(it[1:-1]), "effect": it[-1]} for it in pairs]
        return {"metadata": {"name": name, "labels": labels}, "spec": {"taints": taints}}

    nodes = {"apiVersion": "v1", "kind": "NodeList", "items": [node(*it) for it in case.nodes]}
    rules = [*case.policy["rules"], case.rule(rng.choice(["*", "*e*", "*r"]))]
    policy = {**case.policy, "rules": rules, "allow": REFUSALS.split(",")}
    paths = folder / f"nodes-{seed}.json", folder / f"policy-{seed}.json"
    for path, content in zip(paths, (nodes, policy), strict=True):
        path.write_text(json.dumps(content))
    return "-i", paths[0], "-p", paths[1], "--kube-version", case.version


def only_adds_lines(before, after):
    rest = iter(after.splitlines())
    return all(line in rest for line in before.splitlines())


def check(podplace, source, first, second):
    recorded = podplace(*first, stdin=source).stdout
    undone = podplace("undo", "--strict", stdin=recorded).stdout
    again, direct = (podplace(*second, stdin=text).stdout for text in (recorded, source))
    if only_adds_lines(source, recorded):
        assert undone == source
        assert again == direct
    else:
        assert kubectl_reads(undone.encode()) == kubectl_reads(source.encode())
        assert kubectl_reads(again.encode()) == kubectl_reads(direct.encode())
    return recorded != source


def test_random_workloads_are_placed_as_their_source_would_be(podplace, tmp_path):
    def has_edits(seed):
        source = yaml.dump_all(json.loads(Case(seed).manifests(1))["items"], Dumper=Dumper)
        return check(podplace, source, settings(seed, tmp_path), settings(seed + 1, tmp_path))

    assert sum(map(has_edits, SEEDS)) > len(SEEDS) * 0.7


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_file_is_placed_as_its_source_would_be(podplace, tmp_path, path):
    for seed in random.Random(path.name + path.parent.name).sample(range(1000), 2):
        check(podplace, path.read_text(), settings(seed, tmp_path), settings(seed + 1, tmp_path))


def specs(listed):
    return [item["spec"] for item in yaml.safe_load(listed)["items"]]


def pod_templates(listed):
    return [spec.get("template") or spec["jobTemplate"] for spec in specs(listed)]


def test_a_record_holds_on_the_objects_of_a_cluster(podplace, tmp_path):
    """The API server adds defaults to them, and a Deployment's ReplicaSets inherit its record."""
    source = (ROOT / "testdata/record/installed/manifests.yaml").read_text()
    snapshot, dump = tmp_path / "snapshot.json", tmp_path / "dump.json"
    with Kube(kubeadm_nodes()) as kube:
        nodes = ["-n", "default", "-i", kube.node_list(tmp_path / "nodes.json")]
        recorded = podplace(*nodes, stdin=source).stdout
        kube.apply(recorded)
        kube.settle("default")
        installed = kube.kubectl("get", KINDS, "-o", "yaml").stdout
        made = kube.kubectl("get", "replicasets", "-o", "yaml").stdout
        dump.write_text(kube.kubectl("get", "nodes,all", "-A", "-o", "json").stdout)
        snapshot.write_text(podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout)

        def templates():
            return pod_templates(kube.kubectl("get", KINDS, "-o", "json").stdout)

        placed = templates()
        kube.apply(podplace(*nodes, "--record=false", stdin=source).stdout)
        assert templates() == placed
        kube.apply(source)
        unplaced = templates()

    assert installed.count("podplace/placed:") == 4
    podplace("check", *nodes, stdin=installed)
    again = podplace(*nodes, "--strict", stdin=installed).stdout
    assert specs(again) == specs(installed)
    assert pod_templates(podplace("undo", "--strict", stdin=installed).stdout) == unplaced

    assert "podplace/placed" in made
    assert podplace("undo", "--strict", stdin=made).stdout == made

    assert "podplace/placed" in snapshot.read_text()
    for cluster in (snapshot, dump):
        live = ["-n", "default", "-i", cluster, "--strict"]
        for manifests in (source, recorded):
            assert podplace(*live, stdin=manifests).stdout == recorded
        podplace("audit", "-f", cluster)
