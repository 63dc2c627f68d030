"""The roles that real charts get, as Helm, a pipe and a cluster show them.

PODPLACE_TEST_CHARTS may name a folder like that of `releases.py`, of charts with their cluster
roles.
"""

import json
import os
from collections import Counter
from pathlib import Path

import pytest
import yaml

from kube import Kube
from releases import documents, installable, releases

ROOT = Path(__file__).parents[2]
NODES = ROOT / "testdata/clusters/zoned.yaml"
CHARTS = os.environ.get("PODPLACE_TEST_CHARTS")
ROLES = {"platform": {"infra"}, "router": {"router"}, "agent": {"agent"}, "app": {"worker", "none"}}
FLOORS = {"router": 1, "platform": 0.85, "agent": 0.85, "app": 0.97}
LABELS = ("labels", "matchLabels", "selector")


def charts():
    return list(releases(CHARTS))


def post_rendered(objects):
    """Helm sends a post-renderer neither the `crds` folder nor, before version 4, the hooks."""
    return [
        it
        for it in objects
        if it["kind"] != "CustomResourceDefinition"
        and "helm.sh/hook" not in (it.get("metadata", {}).get("annotations") or {})
    ]


def disguised(value, key=None):
    """The same structure with other labels and images, of which the catalogue knows none."""
    if isinstance(value, list):
        return [disguised(item) for item in value]
    if isinstance(value, dict):
        own = (key in LABELS and "label") or None
        return {k: disguised(v, own if isinstance(v, str) and own else k) for k, v in value.items()}
    if key == "label":
        return f"x{value}"
    return f"{value.split(':')[0].split('@')[0]}x" if key == "image" and value else value


def roles(podplace, namespace, objects):
    text = yaml.dump_all(objects, Dumper=yaml.CSafeDumper)
    done = podplace("explain", "-o", "json", "-i", NODES, "-n", namespace, stdin=text)
    return {f"{it['kind']}/{it['name']}": it for it in json.loads(done.stdout)["workloads"]}


def shares(podplace, view):
    total, right = Counter(), Counter()
    for namespace, text, classes in charts():
        found = roles(podplace, namespace, view(documents(text)))
        for name, wanted in classes.items():
            if name in found:
                total[wanted] += 1
                right[wanted] += found[name]["role"] in ROLES[wanted]
                if found[name]["role"] not in ROLES[wanted]:
                    print(f"{namespace}: {name} is {wanted}, not {found[name]['reason']}")
    print({name: f"{right[name]} of {total[name]}" for name in ROLES})
    return {name: right[name] / total[name] for name in ROLES}


@pytest.mark.parametrize("view", [list, post_rendered])
def test_each_class_gets_its_role(podplace, view):
    found = shares(podplace, view)
    assert all(found[name] >= floor for name, floor in FLOORS.items()), found


def test_structure_alone_takes_few_applications_for_the_platform(podplace):
    assert shares(podplace, lambda it: disguised(post_rendered(it)))["app"] >= FLOORS["app"]


def test_a_snapshot_gives_the_roles_of_the_stream(podplace, tmp_path):
    shown = ("ClusterRole", "ClusterRoleBinding", "Service", "Ingress", "IngressClass")
    expected = {}
    with Kube([]) as kube:
        kube.apply(NODES.read_text())
        for namespace, text, _ in charts():
            objects = post_rendered(documents(text))
            stream = yaml.dump_all(objects, Dumper=yaml.CSafeDumper)
            related = [it for it in objects if it["kind"] in shown]
            for item in [*installable(namespace, stream), *related]:
                if item["kind"] in ("Deployment", "StatefulSet"):
                    item["spec"]["replicas"] = 0
                if item["kind"] == "DaemonSet":
                    for container in item["spec"]["template"]["spec"]["containers"]:
                        container.pop("volumeMounts", None)
                if item["kind"] == "Service":
                    for port in item["spec"].get("ports") or []:
                        port.pop("nodePort", None)
                item["metadata"].setdefault("namespace", namespace)
                related = [it for it in related if it is not item] + [item]
            related.sort(key=lambda it: it["kind"] != "Namespace")
            kube.apply("\n".join(map(json.dumps, related)), "--server-side", "--force-conflicts")
            for name, it in roles(podplace, namespace, objects).items():
                expected[it["namespace"], name] = it["role"]
        snapshot = tmp_path / "snapshot.json"
        snapshot.write_text(podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout)
    report = json.loads(podplace("plan", "-o", "json", "-i", snapshot, check=False).stdout)
    found = {}
    for workload in (it for release in report["releases"] for it in release["workloads"]):
        kind, name = workload["object"].split()
        found[name.split("/")[0], f"{kind}/{name.split('/')[1]}"] = workload["role"]
    assert len(found) >= 3
    assert found == {key: expected[key] for key in found}
