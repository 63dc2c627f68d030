"""Sets a folder of testdata/ up on a real control plane, and clears it away for the next."""

import contextlib
import json
import shlex
import subprocess
import time
from pathlib import Path

import yaml

from conftest import BINARY, ROOT
from kube import Kube

TESTDATA = ROOT / "testdata"
PLUGINS = ("PodNodeSelector", "PodTolerationRestriction")
SIZE = {"cpu": "8", "memory": "32Gi", "pods": "110"}
# What outlives a case, since deleting it takes many seconds.
KEPT = {"Namespace", "CustomResourceDefinition"}


def objects(text):
    for document in filter(None, yaml.safe_load_all(text)):
        implied = {"kind": document["kind"].removesuffix("List")}
        yield from (implied | item for item in document.get("items", [document]))


class Stage:
    def __init__(self, kube: Kube, case: Path):
        self.kube, self.case = kube, case
        self.applied = []
        self.namespaces = set()

    def read(self, name):
        return (self.case / name).read_text()

    def podplace(self, *command):
        """Runs podplace on the case, as `cargo test --test behaviour` does."""
        files = (("-i", "hosts.ini"), ("-i", "nodes.yaml"), ("-p", "policy.yaml"))
        words = [word for pair in files if (self.case / pair[1]).exists() for word in pair]
        if (self.case / "args").exists():
            words += shlex.split(self.read("args"))
        command = [BINARY, *command, *words, "-f", "manifests.yaml"]
        return subprocess.check_output(command, cwd=self.case, encoding="utf-8")

    def is_accepted(self):
        try:
            self.podplace()
        except subprocess.CalledProcessError as refusal:
            assert refusal.returncode == 1
            return False
        return True

    def findings(self):
        return {
            found["id"] for found in json.loads(self.podplace("explain", "-o", "json"))["findings"]
        }

    def listed_nodes(self):
        """Those of its node list, else those that its installer would make."""
        if (self.case / "nodes.yaml").exists():
            yield from objects(self.read("nodes.yaml"))
            return
        for name, node in json.loads(self.podplace("nodes", "-o", "json"))["nodes"].items():
            metadata, spec = {"name": name, "labels": node["labels"]}, {"taints": node["taints"]}
            yield {"kind": "Node", "metadata": metadata, "spec": spec}

    def add_nodes(self):
        for node in self.listed_nodes():
            if node["kind"] == "Node":
                size = SIZE | node.get("status", {}).get("allocatable", {})
                ready = {"type": "Ready", "status": "True"}
                status = {"capacity": size, "allocatable": size, "conditions": [ready]}
                # A kubelet would set this one.
                labels = node["metadata"].setdefault("labels", {})
                labels.setdefault("kubernetes.io/hostname", node["metadata"]["name"])
                self.kube.api("POST", "/api/v1/nodes", node | {"status": status})
        self.kube.wait("the nodes", lambda: "not-ready" not in json.dumps(self.get("nodes")))

    def apply(self, text):
        found = list(objects(text))
        for namespace in {it["metadata"].get("namespace", "default") for it in found}:
            self.namespaces.add(namespace)
            if all(it["metadata"]["name"] != namespace for it in self.get("namespaces")):
                self.kube.add_namespace(namespace)
        self.applied += found
        self.kube.apply(text)

    def get(self, plural, group="api"):
        return self.kube.api("GET", f"/{group}/v1/{plural}")["items"]

    def pods(self, selector=""):
        return [pod for name in self.namespaces for pod in self.kube.pods(name, selector)]

    def nodes_of(self, selector=""):
        """The node of each pod, sorted. One that is Pending counts as `-`."""
        return sorted(pod["spec"].get("nodeName", "-") for pod in self.pods(selector))

    def pending(self):
        return {k: v for name in self.namespaces for k, v in self.kube.pending(name).items()}

    def delete_pod(self, pod):
        path = "/api/v1/namespaces/{namespace}/pods/{name}".format(**pod["metadata"])
        self.kube.api("DELETE", path, {"gracePeriodSeconds": 0})

    def is_settled(self):
        def is_done(agent):
            status = agent["status"]
            counts = {status.get(it, 0) for it in ("updatedNumberScheduled", "numberReady")}
            is_seen = status.get("observedGeneration") == agent["metadata"]["generation"]
            return is_seen and counts == {status["desiredNumberScheduled"]}

        agents = self.get("daemonsets", "apis/apps")
        return all(map(is_done, agents)) and all(map(self.kube.is_settled, self.namespaces))

    def comes_to_rest(self):
        """Waits until every rollout is done, or some pod is refused and nothing moves any more."""
        seen, since = None, time.monotonic()

        def is_stalled():
            nonlocal seen, since
            now = [(pod["metadata"]["name"], pod["status"]["phase"]) for pod in self.pods()]
            if now != seen:
                seen, since = now, time.monotonic()
            return (self.pending() or self.is_refused()) and time.monotonic() - since > 1.5

        self.kube.wait("the rollouts", lambda: self.is_settled() or is_stalled())
        return self.is_settled()

    def is_refused(self):
        """Whether the API server turns down some controller's pods."""
        return "ReplicaFailure" in json.dumps(self.get("replicasets", "apis/apps"))

    def clear(self):
        for it in self.applied:
            if it["kind"] == "Namespace":
                bare = {"metadata": {"annotations": None, "labels": None}}
                self.kube.api("PATCH", f"/api/v1/namespaces/{it['metadata']['name']}", bare)
        doomed = yaml.safe_dump_all(it for it in self.applied if it["kind"] not in KEPT)
        self.kube.kubectl("delete", "--ignore-not-found", "--wait=false", "-f", "-", stdin=doomed)
        self.kube.wait("the pods to go", lambda: not self.get("pods"))
        for name in self.namespaces:
            self.kube.api("DELETE", f"/api/v1/namespaces/{name}/persistentvolumeclaims")
        self.kube.wait("the volumes to go", lambda: not self.get("persistentvolumes"))
        self.kube.api("DELETE", "/api/v1/nodes")


@contextlib.contextmanager
def staged(kube, case):
    """The case's nodes, and the objects of its `cluster.yaml`, which podplace does not see."""
    stage = Stage(kube, TESTDATA / case)
    try:
        stage.add_nodes()
        if (stage.case / "cluster.yaml").exists():
            stage.apply(stage.read("cluster.yaml"))
        yield stage
    finally:
        stage.clear()
