"""Rendered releases of a platform, and what it takes to install them on fake nodes.

PODPLACE_TEST_RELEASES may name a folder of them, each NAMESPACE--NAME.yaml, with an expected.json
that gives each file's workloads a class: platform, router, agent or app.
"""

import json
import os
from collections import Counter
from pathlib import Path

import yaml

FOLDER = os.environ.get("PODPLACE_TEST_RELEASES")


def workload(name, app, kind="Deployment", revision=1, **spec):
    labels = {"app.kubernetes.io/name": app}
    requests = {"cpu": "10m", "memory": "10Mi"}
    container = {"name": name, "image": f"{name}:{revision}", "resources": {"requests": requests}}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [container]}}
    return {
        "apiVersion": "apps/v1",
        "kind": kind,
        "metadata": {"name": name},
        "spec": {"selector": {"matchLabels": labels}, "template": template, **spec},
    }


def releases(folder=FOLDER):
    """Each release's namespace, text, and classes by Kind/name."""
    own = {
        "router": workload("edge", "apisix"),
        "platform": workload("certs", "cert-manager", replicas=2),
        "agent": workload("logs", "fluent-bit", "DaemonSet"),
        "app": workload("web", "web", replicas=2),
    }
    classes = {f"{it['kind']}/{it['metadata']['name']}": name for name, it in own.items()}
    yield "own", yaml.safe_dump_all(own.values()), classes
    if folder:
        for name, classes in json.loads(Path(folder, "expected.json").read_text()).items():
            yield name.split("--")[0], Path(folder, name).read_text(), classes


def documents(text):
    return [item for item in yaml.load_all(text, yaml.CSafeLoader) if item]


def installable(namespace, text, with_claims=False):
    """A release's workloads and accounts, and what they need. Claims are left out unless asked."""
    kinds = ("Deployment", "StatefulSet", "DaemonSet")
    objects = documents(text)
    workloads = [item for item in objects if item["kind"] in kinds]
    needed = ("ServiceAccount", *["PersistentVolumeClaim"] * with_claims)
    accounts = [item for item in objects if item["kind"] in needed]
    specs = [item["spec"]["template"]["spec"] for item in workloads]
    priorities = {spec.get("priorityClassName") or "system-" for spec in specs}
    values = {
        it["metadata"]["name"]: it["value"] for it in objects if it["kind"] == "PriorityClass"
    }
    for item in accounts + workloads:
        item["metadata"].setdefault("namespace", namespace)
    for item, spec in zip(workloads, specs, strict=True):
        if with_claims:
            # Every claim gets the default class, which is the only one with a provisioner here.
            for template in item["spec"].get("volumeClaimTemplates") or []:
                template["metadata"].pop("annotations", None)
            continue
        volumes = [it for it in spec.get("volumes") or [] if "persistentVolumeClaim" not in it]
        claims = [it for it in spec.get("volumes") or [] if "persistentVolumeClaim" in it]
        claims += [it["metadata"] for it in item["spec"].pop("volumeClaimTemplates", None) or []]
        spec["volumes"] = volumes + [{"name": it["name"], "emptyDir": {}} for it in claims]

    def cluster_wide(api_version, kind, name, **rest):
        return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **rest}

    namespaces = {item["metadata"]["namespace"] for item in accounts + workloads}
    needs = [cluster_wide("v1", "Namespace", name) for name in namespaces] + [
        cluster_wide("scheduling.k8s.io/v1", "PriorityClass", name, value=values.get(name, 0))
        for name in priorities
        if not name.startswith("system-")
    ]
    return needs + accounts + workloads


def running(kube):
    """The nodes of each workload whose pods all have one, by the name that findings give it."""
    nodes, counts = {}, Counter()
    for pod in kube.api("GET", "/api/v1/pods?fieldSelector=spec.nodeName!=")["items"]:
        for owner in pod["metadata"].get("ownerReferences", []):
            kind, name = owner["kind"], owner["name"]
            if kind == "ReplicaSet":
                kind, name = "Deployment", name.rsplit("-", 1)[0]
            own = f"{kind} {pod['metadata']['namespace']}/{name}"
            nodes.setdefault(own, set()).add(pod["spec"]["nodeName"])
            counts[own] += 1
    wanted = {}
    for kind in ("Deployment", "StatefulSet", "DaemonSet"):
        for item in kube.api("GET", f"/apis/apps/v1/{kind.lower()}s")["items"]:
            own = f"{kind} {item['metadata']['namespace']}/{item['metadata']['name']}"
            wanted[own] = item["spec"].get("replicas", item["status"].get("desiredNumberScheduled"))
    return {own: found for own, found in nodes.items() if counts[own] == wanted[own]}
