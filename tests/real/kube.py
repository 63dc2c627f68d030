"""A real control plane with fake nodes, and the few things that tests ask of it."""

import json
import subprocess
from collections import Counter

from fakecluster import FakeCluster, Node

CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
INFRA = "node-role.kubernetes.io/infra"


class Kube(FakeCluster):
    def kubectl(self, *args, stdin=None, check=True):
        done = subprocess.run(
            ["kubectl", "--kubeconfig", self.kubeconfig, "--cache-dir", self.dir / "cache", *args],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def apply(self, manifests, *args):
        self.kubectl("apply", "--validate=strict", "-f", "-", *args, stdin=manifests)

    def node_list(self, path):
        """Saves the live nodes as an inventory."""
        path.write_text(json.dumps(self.api("GET", "/api/v1/nodes")))
        return path

    def pods(self, namespace, selector=""):
        """The pods that are not on their way out."""
        found = self.api("GET", f"/api/v1/namespaces/{namespace}/pods?labelSelector={selector}")
        return [pod for pod in found["items"] if "deletionTimestamp" not in pod["metadata"]]

    def spread(self, namespace, selector=""):
        """Pods per node; those that are Pending count under None."""
        return Counter(pod["spec"].get("nodeName") for pod in self.pods(namespace, selector))

    def is_settled(self, namespace):
        """Whether every Deployment and StatefulSet has all of its pods, and no old ones."""
        for plural in ("deployments", "statefulsets"):
            for item in self.api("GET", f"/apis/apps/v1/namespaces/{namespace}/{plural}")["items"]:
                status, wanted = item["status"], item["spec"]["replicas"]
                counts = ("replicas", "updatedReplicas", "readyReplicas")
                if status.get("observedGeneration") != item["metadata"]["generation"] or any(
                    status.get(count, 0) != wanted for count in counts
                ):
                    return False
        pods = self.api("GET", f"/api/v1/namespaces/{namespace}/pods")["items"]
        return all("deletionTimestamp" not in pod["metadata"] for pod in pods)

    def settle(self, namespace, timeout=60):
        try:
            self.wait(f"rollouts in {namespace}", lambda: self.is_settled(namespace), timeout)
        except TimeoutError as error:
            raise AssertionError(f"{error}: {self.pending(namespace)}") from None

    def pending(self, namespace):
        """The scheduler's reason for each pod that it has turned down."""
        return {
            pod["metadata"]["name"]: condition.get("message")
            for pod in self.pods(namespace)
            for condition in pod["status"].get("conditions", [])
            if condition.get("reason") == "Unschedulable"
        }

    def load(self, node, cpus):
        """Makes a node less attractive to the scheduler. Each has 8 CPUs and 32 GiB."""
        requests = {"cpu": str(cpus), "memory": f"{cpus * 4}Gi"}
        container = {"name": "load", "image": "load", "resources": {"requests": requests}}
        spec = {
            "nodeName": node,
            "containers": [container],
            "tolerations": [{"operator": "Exists"}],
        }
        pod = {"metadata": {"generateName": "load-"}, "spec": spec}
        self.api("POST", "/api/v1/namespaces/kube-system/pods", pod)

    def remove_node(self, name):
        """Takes a node away with its pods, as a drain and a delete would."""
        self.api("DELETE", f"/api/v1/nodes/{name}")
        for pod in self.api("GET", f"/api/v1/pods?fieldSelector=spec.nodeName={name}")["items"]:
            meta = pod["metadata"]
            path = f"/api/v1/namespaces/{meta['namespace']}/pods/{meta['name']}"
            self.api("DELETE", path, {"gracePeriodSeconds": 0})


def kubeadm_nodes(infra=3, apps=2):
    """cp1, infra1 and so on, app1 and so on."""
    return [
        Node("cp1", {CONTROL_PLANE: ""}, [f"{CONTROL_PLANE}:NoSchedule"]),
        *(Node(f"infra{n}", {INFRA: ""}) for n in range(1, infra + 1)),
        *(Node(f"app{n}") for n in range(1, apps + 1)),
    ]


def owner_of(pod):
    """As findings name it."""
    (owner,) = pod["metadata"]["ownerReferences"]
    kind, name = owner["kind"], owner["name"]
    if kind == "ReplicaSet":
        kind, name = "Deployment", name.rsplit("-", 1)[0]
    return f"{kind} {pod['metadata']['namespace']}/{name}"
