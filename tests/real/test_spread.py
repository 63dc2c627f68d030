"""Every kind of spread, with and without a spare node, through the life of an install.

The scenarios share one cluster, each in its own namespace, and take each step together.
"""

import json
from typing import NamedTuple

from fakecluster import Node
from kube import INFRA, Kube, kubeadm_nodes


class Way(NamedTuple):
    rule: dict
    is_group: bool = False
    is_hard: bool = True


WAYS = {
    "router": Way({"role": "router"}),
    "auto": Way({}, is_hard=False),
    "auto-group": Way({}, is_group=True),
    "preferred": Way({"spread": {"by": "anti-affinity"}}, is_hard=False),
    "required": Way({"spread": {"by": "anti-affinity", "mode": "required"}}),
    "port": Way({"spread": {"by": "host-port"}}),
    "port-group": Way({"spread": {"by": "host-port", "groupBy": ["app"]}}, is_group=True),
    "topology": Way({"spread": {"by": "topology"}}),
    "anyway": Way({"spread": {"by": "topology", "mode": "preferred"}}, is_hard=False),
}


class Scenario(NamedTuple):
    way: str
    pods: int
    start: str

    @property
    def namespace(self):
        return f"{self.way}-{self.pods}-{self.start}"

    def deployments(self, revisions):
        members = self.pods if WAYS[self.way].is_group else 1
        for member in range(members):
            labels = {"app": "app", "member": f"m{member}"}
            requests = {"cpu": "10m", "memory": "10Mi"}
            image = f"registry.example:5000/app:{revisions[member]}"
            container = {"name": "app", "image": image, "resources": {"requests": requests}}
            metadata = {"labels": labels}
            yield {
                "apiVersion": "apps/v1",
                "kind": "Deployment",
                "metadata": {"name": f"m{member}", "namespace": self.namespace},
                "spec": {
                    "replicas": self.pods // members,
                    "selector": {"matchLabels": labels},
                    "template": {"metadata": metadata, "spec": {"containers": [container]}},
                },
            }

    def rule(self):
        bounded = {"replicas": {"max": 2}} if (self.way, self.pods) == ("router", 2) else {}
        match = {"match": {"namespace": self.namespace}}
        return {**match, "role": "infra", **WAYS[self.way].rule, **bounded}


class Install:
    def __init__(self, kube, podplace, folder, scenarios):
        self.kube, self.podplace, self.folder, self.scenarios = kube, podplace, folder, scenarios
        self.revisions = [0, 0, 0]
        self.version = "1.34"

    def rendered(self, scenarios):
        items = [item for one in scenarios for item in one.deployments(self.revisions)]
        return json.dumps({"apiVersion": "v1", "kind": "List", "items": items})

    def place(self, scenarios, check=True):
        policy = self.folder / "policy.json"
        policy.write_text(json.dumps({"rules": [one.rule() for one in scenarios]}))
        nodes = self.kube.node_list(self.folder / "nodes.json")
        args = ["-i", nodes, "-p", policy, "--kube-version", self.version]
        return self.podplace(*args, stdin=self.rendered(scenarios), check=check)

    def settles_on_retry(self, namespace):
        """Has Pending pods made anew. When the pod whose term repelled them goes, the scheduler
        does not notice, and would try them again only after five minutes."""
        for name in self.kube.pending(namespace):
            self.kube.kubectl("delete", "pod", "-n", namespace, name, "--ignore-not-found")
        return self.kube.is_settled(namespace)

    def step(self, name, infra, retry=False):
        self.kube.apply(self.place(self.scenarios).stdout, "--server-side")
        for one in self.scenarios:
            if retry:
                self.kube.wait(name, lambda one=one: self.settles_on_retry(one.namespace))
            self.kube.settle(one.namespace)
            spread = self.kube.spread(one.namespace)
            where = f"{name}, {one.namespace}: {spread}"
            pods = len(infra) if (one.way, one.pods) == ("router", 3) else one.pods
            assert set(spread) <= infra, where
            assert spread.total() == pods, where
            # Without matchLabelKeys, a constraint counts the old pods of an update too.
            is_exact = one.way != "topology" or self.version == "1.34"
            if WAYS[one.way].is_hard and is_exact:
                assert len(spread) == min(pods, len(infra)), where


def test_every_spread_survives_the_life_of_an_install(podplace, tmp_path):
    scenarios = [Scenario(w, n, start) for w in WAYS for n in (2, 3) for start in ("new", "old")]
    infra = {"infra1", "infra2", "infra3"}
    with Kube(kubeadm_nodes()) as kube:
        for node in ("infra2", "infra3", "app1", "app2"):
            kube.load(node, 3)
        for one in scenarios:
            kube.add_namespace(one.namespace)
        install = Install(kube, podplace, tmp_path, scenarios)

        adopted = [one for one in scenarios if one.start == "old"]
        kube.apply(install.rendered(adopted), "--server-side")
        for one in adopted:
            kube.settle(one.namespace)
        assert kube.spread("auto-group-3-old") == {"infra1": 3}, "the load must pile pods up"
        install.step("install and adoption", infra)
        for start in ("new", "old"):
            assert len(kube.spread(f"preferred-3-{start}")) == 3

        install.scenarios = adopted
        install.revisions = [1, 1, 1]
        install.step("rolling update", infra)

        install.scenarios = [one for one in adopted if WAYS[one.way].is_group]
        for member in range(3):
            install.revisions[member] = 2
            install.step(f"restart of member {member}", infra)

        install.scenarios = adopted
        for install.version in ("1.24", "1.34"):
            install.step(f"Kubernetes {install.version}", infra)

        kube.add_node(Node("infra4", {INFRA: ""}))
        install.revisions = [3, 3, 3]
        install.step("added node", infra | {"infra4"})

        kube.remove_node("infra1")
        install.step("removed node", {"infra2", "infra3", "infra4"})

        kube.remove_node("infra2")
        refused = [
            o for o in adopted if o.pods == 3 and o.way in ("required", "port", "port-group")
        ]
        for one in refused:
            assert "error[too-few-nodes]" in install.place([one], check=False).stderr
        install.scenarios = [one for one in adopted if one not in refused]
        install.revisions = [4, 4, 4]
        install.step("fewer nodes than pods", {"infra3", "infra4"}, retry=True)
