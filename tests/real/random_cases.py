"""Seeded random nodes, workloads and policies."""

import json
import os
import random

from fakecluster import Node
from kube import CONTROL_PLANE, INFRA

HOSTNAME = "kubernetes.io/hostname"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
LACKS_ROOM = ("no-eligible-nodes", "too-few-nodes", "host-port-conflict", "insufficient-resources")
HARMS = ("update-stuck", "update-has-downtime", "nodes-unavailable", "cannot-scale", "has-volumes")
BREACHES = ("quota-exceeded", "field-conflict", "agent-misses-nodes")
REFUSALS = ",".join([*LACKS_ROOM, *HARMS, *BREACHES, "role-has-no-nodes"])
ABOUT_ROOM = {*LACKS_ROOM, "unschedulable", "label-unknown", "update-stuck", "quota-exceeded"}
CARD = "example.com/card"
CLAIM = {
    "accessModes": ["ReadWriteMany"],
    "storageClassName": "",
    "resources": {"requests": {"storage": "1Gi"}},
}


def seeds(variable, default):
    """The range that a variable such as PODPLACE_TEST_SEEDS=0:600 gives."""
    return range(*map(int, os.environ.get(variable, default).split(":")))


def core(kind, name, namespace, **fields):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields}


def listed(items):
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": list(items)}, indent=1)


def workloads_in(manifests):
    return [item for item in json.loads(manifests)["items"] if item["apiVersion"] == "apps/v1"]


class Case:
    """Its nodes have the label case=NAME, to which admission confines the pods of its namespace."""

    def __init__(self, seed, attempt=0):
        self.name = f"case{seed}"
        self.rng = rng = random.Random(seed + (attempt << 32))
        roles = ["cp"] * rng.randint(0, 2) + ["infra"] * rng.randint(0, 4)
        roles += ["app"] * rng.randint(1, 3)
        self.infra_label = rng.choice([{INFRA: ""}, {INFRA: "true"}, {"region": "infra"}])
        self.infra_taint = rng.choice([None, None, f"{INFRA}:NoSchedule", "tier=infra:NoExecute"])
        self.nodes = [self.node(f"{self.name}-{role}{at}", role) for at, role in enumerate(roles)]
        self.selector = f"case={self.name}" + (",zone=a" if self.chance(0.04) else "")
        self.names = [f"w{at}" for at in range(rng.randint(1, 4))]
        self.other = f"{self.name}-other"
        self.homes = {name: self.other if self.chance(0.12) else self.name for name in self.names}
        self.objects = self.surroundings()
        self.workloads = [self.workload(name) for name in self.names]
        self.policy = {"roles": self.roles(), "rules": []}
        if self.chance(0.7):
            self.policy["rules"] = [self.rule(name) for name in self.names if self.chance(0.6)]
        self.version = rng.choice(["1.24", "1.27", "1.34", "1.34"])

    def chance(self, odds):
        return self.rng.random() < odds

    def node(self, name, role):
        rng = self.rng
        labels = {"case": self.name, "cores": str(rng.choice([4, 8, 16]))}
        labels |= {"zone": rng.choice("aabc")} if self.chance(0.95) else {}
        labels |= {"disk": rng.choice(["ssd", "hdd"])} if self.chance(0.7) else {}
        taints = [f"spot=yes:{rng.choice(['NoSchedule', 'PreferNoSchedule'])}"] * self.chance(0.1)
        if role == "cp":
            key = rng.choice([CONTROL_PLANE, CONTROL_PLANE, "node-role.kubernetes.io/master"])
            labels[key] = rng.choice(["", "", "true"])
            taints += [f"{key}:NoSchedule"] * self.chance(0.8)
        if role == "infra":
            labels |= self.infra_label
            taints += [self.infra_taint] if self.infra_taint and self.chance(0.9) else []
        size = {"cpu": rng.choice("4488" if role == "app" else "2448"), "memory": "16Gi"}
        size |= {CARD: "2"} if self.chance(0.2) else {}
        size |= {"pods": "3"} if self.chance(0.03) else {}
        return Node(name, labels, taints, size)

    def surroundings(self):
        """What admission consults. Volumes join it as workloads ask for them."""
        objects = []
        if self.chance(0.1):
            limits = [{"type": "Container", "defaultRequest": {"cpu": "700m"}}]
            objects.append(core("LimitRange", "limits", self.name, spec={"limits": limits}))
        if self.chance(0.1):
            runtime = core("RuntimeClass", self.name, None, handler="boxed")
            runtime |= {"apiVersion": "node.k8s.io/v1", "overhead": {"podFixed": {"cpu": "500m"}}}
            objects.append(runtime | {"scheduling": {"nodeSelector": {"disk": "ssd"}}})
        return objects

    def claim(self, name, namespace):
        """Adds a claim that is bound to a volume on one node, or in one zone."""
        node = self.rng.choice(self.nodes)
        key = "zone" if "zone" in node.labels and self.chance(0.6) else HOSTNAME
        place = {"key": key, "operator": "In", "values": [node.labels.get(key, node.name)]}
        volume = {
            "capacity": {"storage": "1Gi"},
            "accessModes": CLAIM["accessModes"],
            "local": {"path": "/data"},
            "claimRef": {"namespace": namespace, "name": name},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [place]}]}},
        }
        self.objects.append(core("PersistentVolume", f"{self.name}-{name}", None, spec=volume))
        bound = CLAIM | {"volumeName": f"{self.name}-{name}"}
        self.objects.append(core("PersistentVolumeClaim", name, namespace, spec=bound))

    def resources(self):
        rng = self.rng
        amounts = {"cpu": rng.choice(["100m", "100m", "250m", "500m", "500m", "1", "1500m", "3"])}
        amounts |= {"memory": rng.choice(["256Mi", "2Gi", "6Gi"])} if self.chance(0.4) else {}
        resources = {rng.choice(["requests", "requests", "limits"]): amounts}
        return {"limits": amounts | {CARD: "1"}} if self.chance(0.04) else resources

    def requirement(self):
        key, operator, *values = self.rng.choice(
            [
                ("zone", "In", "a", "b"),
                ("zone", "NotIn", "c"),
                ("disk", "Exists"),
                ("disk", "DoesNotExist"),
                ("disk", "NotIn", "hdd"),
                ("cores", "Gt", "4"),
                ("cores", "Lt", "16"),
                (INFRA, "Exists"),
            ]
        )
        return {"key": key, "operator": operator, "values": values}

    def node_term(self):
        if self.chance(0.1):
            name, operator = self.rng.choice(self.nodes).name, self.rng.choice(["In", "NotIn"])
            return {
                "matchFields": [{"key": "metadata.name", "operator": operator, "values": [name]}]
            }
        return {
            "matchExpressions": [self.requirement() for _ in range(self.rng.choice([0, 1, 1, 2]))]
        }

    def pod_term(self, name):
        key = self.rng.choice([HOSTNAME, HOSTNAME, "zone"])
        labels = {"tier": "x"} if self.chance(0.15) else {"app": name}
        return {"topologyKey": key, "labelSelector": {"matchLabels": labels}}

    def reach(self):
        """The namespaces of a term. Zones are shared with other cases, so it names this one."""
        if not self.chance(0.25):
            return {}
        by_name = {"kubernetes.io/metadata.name": self.other}
        labels = self.rng.choice([{"case": self.name}, {"case": self.name, "side": "a"}, by_name])
        return {"namespaceSelector": {"matchLabels": labels}}

    def pod(self, name):
        rng = self.rng
        container = {"name": "main", "image": rng.choice(["shared", name])}
        pod = {"containers": [container], "affinity": {}}
        if self.chance(0.6):
            container["resources"] = self.resources()
        if self.chance(0.08):
            first = {"name": "first", "image": "first", "resources": self.resources()}
            pod["initContainers"] = [first | rng.choice([{}, {"restartPolicy": "Always"}])]
        if any(one["kind"] == "RuntimeClass" for one in self.objects) and self.chance(0.5):
            pod["runtimeClassName"] = self.name
        # Some pods get several hard rules at once.
        strict = rng.choice([1, 1, 1, 1, 3])
        if self.chance(0.12):
            pod["nodeSelector"] = rng.choice([{"disk": "ssd"}, {"zone": "a"}, self.infra_label])
        if self.chance(0.2):
            terms = [self.node_term() for _ in range(rng.randint(1, 3))]
            pod["affinity"]["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": terms}}
        if self.chance(0.25):
            spot = [{"key": "spot", "value": value} for value in ("yes", "no")]
            pod["tolerations"] = [rng.choice([{"operator": "Exists"}, {"key": INFRA}, *spot])]
        if self.chance(0.16 * strict):
            term = self.pod_term(rng.choice([name, name, *self.names])) | self.reach()
            scoped = {"matchLabelKeys": ["pod-template-hash"]} if self.chance(0.2) else {}
            pod["affinity"]["podAntiAffinity"] = {REQUIRED: [term | scoped]}
        if self.chance(0.08 * strict):
            term = self.pod_term(rng.choice(["w0", name])) | self.reach()
            pod["affinity"]["podAffinity"] = {REQUIRED: [term]}
        if self.chance(0.1 * strict):
            hard = {"maxSkew": rng.choice([1, 1, 2]), "whenUnsatisfiable": "DoNotSchedule"}
            extra = rng.choice([{}, {}, {"nodeTaintsPolicy": "Honor"}, {"minDomains": 3}])
            pod["topologySpreadConstraints"] = [self.pod_term(name) | hard | extra]
        if self.chance(0.1 * strict):
            port = rng.choice([80, 80, 443])
            container["ports"] = [{"containerPort": port, "hostPort": port}]
            container["ports"][0] |= rng.choice(
                [{}, {}, {"protocol": "UDP"}, {"hostIP": "127.0.0.1"}]
            )
            pod["hostNetwork"] = self.chance(0.5)
        return pod

    def workload(self, name):
        rng = self.rng
        guessed = [{"app.kubernetes.io/name": "traefik"}, {"docker-registry": "default"}]
        guessed += [{"k8s-app": "calico-kube-controllers"}, {}, {}]
        labels = {"app": name, "tier": rng.choice("xy"), **rng.choice(guessed)}
        kind = rng.choice(["Deployment"] * 8 + ["StatefulSet", "StatefulSet", "DaemonSet"])
        pod = self.pod(name)
        spec = {"selector": {"matchLabels": {"app": name}}}
        spec["template"] = {"metadata": {"labels": labels}, "spec": pod}
        if kind == "DaemonSet":
            # Its controller does not know of the namespace's selector.
            own = dict(term.split("=") for term in self.selector.split(","))
            pod["nodeSelector"] = pod.get("nodeSelector", {}) | own
        else:
            spec["replicas"] = rng.choice([1, 1, 1, 2, 2, 3, 4])
        if kind == "Deployment" and self.chance(0.2):
            rolling = {"rollingUpdate": {"maxUnavailable": 0, "maxSurge": 1}}
            spec["strategy"] = rng.choice([{"type": "Recreate"}, rolling])
        if kind == "StatefulSet" and self.chance(0.4):
            spec["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": CLAIM}]
            for ordinal in range(spec["replicas"]):
                self.claim(f"data-{name}-{ordinal}", self.homes[name])
        elif kind == "Deployment" and self.chance(0.08):
            pod["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]
            self.claim(name, self.homes[name])
        metadata = {"name": name, "namespace": self.homes[name]}
        return {"apiVersion": "apps/v1", "kind": kind, "metadata": metadata, "spec": spec}

    def roles(self):
        roles = {"fast": {"selector": {"disk": "ssd"}, "dedicated": self.chance(0.15)}}
        if self.chance(0.2):
            selectors = ["zone in (a,b),disk", "cores>4,zone!=c", "zone=a", "!disk"]
            roles[self.rng.choice(["infra", "router"])] = {"selector": self.rng.choice(selectors)}
        return roles

    def rule(self, name):
        rng = self.rng
        rule = {"match": {"name": name}}
        if self.chance(0.8):
            rule["role"] = rng.choice(["infra", "infra", "router", "controller", "worker", "fast"])
        if self.chance(0.15):
            rule["replicas"] = rng.choice([2, "nodes", "keep", {"min": 2, "max": 3}])
        if self.chance(0.5):
            by = rng.choice(["auto", "anti-affinity", "topology", "host-port", "none", "even"])
            rule["spread"] = {"by": by} | ({"groupBy": ["tier"]} if self.chance(0.3) else {})
            if by in ("anti-affinity", "topology"):
                rule["spread"]["mode"] = rng.choice(["required", "required", "preferred"])
                rule["spread"]["topologyKey"] = rng.choice([HOSTNAME, HOSTNAME, "zone"])
            if self.chance(0.2):
                rule["spread"]["avoid"] = [{"labels": "tier=x"}]
        return rule

    def annotations(self):
        return {"scheduler.alpha.kubernetes.io/node-selector": self.selector}

    def namespaces(self):
        for name, side in ((self.name, "a"), (self.other, "b")):
            labels = {"case": self.name, "side": side}
            metadata = {"name": name, "labels": labels, "annotations": self.annotations()}
            yield {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}

    def manifests(self, revision):
        for workload in self.workloads:
            workload["spec"]["template"]["metadata"]["annotations"] = {"revision": str(revision)}
        return listed([*self.namespaces(), *self.objects, *self.workloads])


def prepare(kube, pool, cases):
    """Makes the nodes of the cases, and all their objects but the workloads."""
    list(pool.map(kube.add_node, [node for case in cases for node in case.nodes]))
    namespaces = [one["metadata"] for case in cases for one in case.namespaces()]
    list(pool.map(lambda metadata: kube.add_namespace(**metadata), namespaces))
    if objects := [one for case in cases for one in case.objects]:
        kube.apply(listed(objects), "--server-side")

    def are_bound():
        claims = kube.api("GET", "/api/v1/persistentvolumeclaims")["items"]
        return all(claim["status"]["phase"] == "Bound" for claim in claims)

    kube.wait("the claims", are_bound, 300)
