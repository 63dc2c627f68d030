"""A cluster as they really are, of any size, and the manifests of all that runs on it.

Its nodes have three sizes and are in three zones. Each runs seven DaemonSets, and workloads request
70% of the workers' CPU. Of those with several pods, a third have required anti-affinity, a third a
hard spread over zones, and most a budget. StatefulSets have zonal volumes. The platform still runs
on the workers, beside infra nodes that are empty.
"""

import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from inputs import HOSTNAME, INFRA, ZONE

Json = dict[str, Any]
CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
NAME = "app.kubernetes.io/name"
HASH = "5d4f8c7b9"
AGENTS = ("kube-proxy", "cilium", "fluent-bit", "node-exporter", "csi-node", "falco", "tracer")
PLATFORM = ("cert-manager", "kube-state-metrics", "external-dns", "metrics-server")
AGENT_MILLIS = 50
# Each is drawn as often as it is listed.
CPUS = (8, 8, 16, 16, 32)
MILLIS = (50, 100, 100, 250, 250, 500, 500, 500, 1000, 1000, 2000)
REPLICAS = (1, 1, 1, 2, 2, 3, 3, 3, 4, 6, 9, 21)
WORKLOADS_OF_A_RELEASE = 8


@dataclass
class Node:
    name: str
    zone: str
    cpus: int
    role: str | None
    millis: int = len(AGENTS) * AGENT_MILLIS

    def manifest(self) -> Json:
        labels = {HOSTNAME: self.name, ZONE: self.zone, "kubernetes.io/os": "linux"}
        labels |= {self.role: ""} if self.role else {}
        taints = [{"key": self.role, "effect": "NoSchedule"}] if self.role else []
        size = {"cpu": str(self.cpus), "memory": f"{4 * self.cpus}Gi", "pods": "110"}
        status = {"allocatable": size, "nodeInfo": {"kubeletVersion": "v1.34.3"}}
        metadata = {"name": self.name, "labels": labels}
        return _object("v1", "Node", metadata, spec={"taints": taints}, status=status)


@dataclass
class Workload:
    kind: str
    name: str
    namespace: str
    app: str
    millis: int
    rule: str | None = None
    has_budget: bool = False
    nodes: list[Node] = field(default_factory=list)

    def metadata(self, name: str | None = None, **rest: object) -> Json:
        return {"name": name or self.name, "namespace": self.namespace, **rest}

    def labels(self) -> Json:
        return {NAME: self.app, "app.kubernetes.io/instance": self.name}

    def pod_spec(self) -> Json:
        requests = {"cpu": f"{self.millis}m", "memory": f"{2 * self.millis}Mi"}
        container = {"name": "main", "image": f"example.com/{self.name}:1"}
        spec: Json = {"containers": [container | {"resources": {"requests": requests}}]}
        own = {"labelSelector": {"matchLabels": self.labels()}}
        if self.kind == "DaemonSet":
            spec["tolerations"] = [{"operator": "Exists"}]
            spec["volumes"] = [{"name": "host", "hostPath": {"path": "/var/run"}}]
        if self.rule == "apart":
            spec["affinity"] = {"podAntiAffinity": {REQUIRED: [own | {"topologyKey": HOSTNAME}]}}
        if self.rule == "zones":
            hard = {"topologyKey": ZONE, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
            spec["topologySpreadConstraints"] = [own | hard]
        return spec

    def manifests(self, revision: int = 1) -> Iterator[Json]:
        selector = {"matchLabels": self.labels()}
        template = {"metadata": {"labels": self.labels()}, "spec": self.pod_spec()}
        template["spec"]["containers"][0]["image"] = f"example.com/{self.name}:{revision}"
        spec: Json = {"selector": selector, "template": template}
        spec |= {} if self.kind == "DaemonSet" else {"replicas": len(self.nodes)}
        if self.kind == "StatefulSet":
            spec["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": {}}]
        release = {f"meta.helm.sh/release-{it}": self.namespace for it in ("name", "namespace")}
        yield _object("apps/v1", self.kind, self.metadata(annotations=release), spec=spec)
        if self.has_budget:
            budget = {"selector": selector, "maxUnavailable": 1}
            yield _object("policy/v1", "PodDisruptionBudget", self.metadata(), spec=budget)

    def pods(self) -> Iterator[Json]:
        labels, kind, owner = self.labels(), self.kind, self.name
        if kind == "Deployment":
            labels["pod-template-hash"], kind, owner = HASH, "ReplicaSet", f"{owner}-{HASH}"
        owners = [{"apiVersion": "apps/v1", "kind": kind, "name": owner, "controller": True}]
        status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
        for number, node in enumerate(self.nodes):
            name, spec = f"{owner}-{number}", self.pod_spec() | {"nodeName": node.name}
            if kind == "StatefulSet":
                claim = {"claimName": f"data-{name}"}
                spec["volumes"] = [{"name": "data", "persistentVolumeClaim": claim}]
                yield from self.volume(f"data-{name}", node.zone)
            metadata = self.metadata(name, labels=labels, ownerReferences=owners)
            yield _object("v1", "Pod", metadata, spec=spec, status=status)

    def volume(self, name: str, zone: str) -> Iterator[Json]:
        term = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}
        spec: Json = {"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}
        spec |= {"claimRef": self.metadata(name), "csi": {"driver": "disk.example.com"}}
        yield _object("v1", "PersistentVolume", {"name": name}, spec=spec)
        bound = {"volumeName": name}
        yield _object("v1", "PersistentVolumeClaim", self.metadata(name), spec=bound)


class Cluster:
    def __init__(self, nodes: int, load: float = 0.7) -> None:
        self.rng = rng = random.Random(1)
        roles: list[str | None] = [CONTROL_PLANE] * 3
        roles += [INFRA] * max(3, nodes // 50)
        roles += [None] * (nodes - len(roles))
        self.nodes = [
            Node(f"node-{at:04}", "abc"[at % 3], rng.choice(CPUS), role)
            for at, role in enumerate(roles)
        ]
        self.workers = [node for node in self.nodes if not node.role]
        self.zones = [[node for node in self.workers if node.zone == zone] for zone in "abc"]
        self.workloads = [
            Workload("DaemonSet", it, it, it, AGENT_MILLIS, nodes=self.nodes) for it in AGENTS
        ]
        millis = sum(load * 1000 * node.cpus - node.millis for node in self.workers)
        while millis > 0:
            workload = self.schedule(len(self.workloads))
            self.workloads += [workload] if workload.nodes else []
            millis -= workload.millis * len(workload.nodes)

    def schedule(self, number: int) -> Workload:
        """Each pod takes any node that has room and meets its rule, so many nodes end up full."""
        rng, name, replicas = self.rng, f"app-{number}", self.rng.choice(REPLICAS)
        kind = "StatefulSet" if rng.random() < 0.1 else "Deployment"
        app = rng.choice(PLATFORM) if rng.random() < 0.02 else name
        namespace = f"team-{number // WORKLOADS_OF_A_RELEASE}"
        workload = Workload(kind, name, namespace, app, rng.choice(MILLIS))
        if replicas > 1:
            workload.rule = rng.choice(["apart", "zones", None])
            workload.has_budget = rng.random() < 0.7
        for pod in range(replicas):
            nodes = self.zones[(number + pod) % 3] if workload.rule == "zones" else self.workers
            taken = {it.name for it in workload.nodes} if workload.rule == "apart" else set()
            found = [it for it in rng.sample(nodes, 10) if it.name not in taken]
            found = [it for it in found if it.millis + workload.millis <= 1000 * it.cpus]
            if not found:
                break
            node = found[0]
            node.millis += workload.millis
            workload.nodes.append(node)
        return workload

    def pods(self) -> int:
        return sum(len(workload.nodes) for workload in self.workloads)

    def dump(self) -> Iterator[str]:
        def items() -> Iterator[Json]:
            yield from (node.manifest() for node in self.nodes)
            for workload in self.workloads:
                yield from workload.manifests()
                yield from workload.pods()

        return _list(items())

    def upgrades(self) -> Iterator[str]:
        """Every workload, with a new image."""
        return _list(item for workload in self.workloads for item in workload.manifests(2))


def _object(api: str, kind: str, metadata: Json, **rest: Json) -> Json:
    return {"apiVersion": api, "kind": kind, "metadata": metadata, **rest}


def _list(items: Iterable[Json]) -> Iterator[str]:
    yield '{"apiVersion": "v1", "kind": "List", "items": [\n'
    for at, item in enumerate(items):
        yield ",\n" * (at > 0) + json.dumps(item)
    yield "\n]}\n"
