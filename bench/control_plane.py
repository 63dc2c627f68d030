"""A real API server with many pods, for the benchmark of reading a cluster."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests/real"))
from fakecluster import FakeCluster, Node

REPLICAS = 10


@contextlib.contextmanager
def running(nodes: int, pods: int) -> Iterator[str]:
    """Gives its kubeconfig, once Deployments have made that many pods and all of them run."""
    with FakeCluster(Node(f"node-{number}") for number in range(nodes)) as cluster:
        for number in range(pods // REPLICAS):
            name = f"app-{number}"
            requests = {"requests": {"cpu": "100m", "memory": "128Mi"}}
            pod = {"containers": [{"name": "app", "image": name, "resources": requests}]}
            template = {"metadata": {"labels": {"app": name}}, "spec": pod}
            spec = {"replicas": REPLICAS, "selector": {"matchLabels": {"app": name}}}
            deployment = {"metadata": {"name": name}, "spec": spec | {"template": template}}
            cluster.api("POST", "/apis/apps/v1/namespaces/default/deployments", deployment)

        def are_ready() -> bool:
            deployments = cluster.api("GET", "/apis/apps/v1/deployments")["items"]
            return bool(sum(it["status"].get("readyReplicas", 0) for it in deployments) == pods)

        cluster.wait("the pods to run", are_ready, timeout=600)
        yield cluster.kubeconfig
