"""Holds `podplace size` against the scheduler: seeded platforms get that many nodes, and one fewer.

PODPLACE_TEST_SIZES=0:30 tries more of them.
"""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from fakecluster import Node
from kube import INFRA, Kube
from random_cases import HOSTNAME, REFUSALS, REQUIRED, core, listed, seeds
from rest import case_of, come_to_rest, drain, install, uncordon

SEEDS = seeds("PODPLACE_TEST_SIZES", "4:7")
# Tight nodes are enough in some orders of the pods, so they are tried in several.
ATTEMPTS = 3
ZONE = "topology.kubernetes.io/zone"


class Platform:
    """Each `attempt` names its workloads anew, which changes the order of their pods."""

    def __init__(self, seed, attempt=0):
        self.rng = rng = random.Random(seed)
        cpus = rng.choice([4, 4, 8])
        self.node = {"cpu": str(cpus), "memory": f"{cpus * rng.choice([2, 4])}Gi"}
        names = random.Random(attempt).sample(range(10), rng.randint(4, 9))
        self.objects = [self.workload(f"w{it}") for it in names]
        for item in list(self.objects):
            if item["spec"]["replicas"] > 1 and rng.random() < 0.4:
                spec = {"selector": item["spec"]["selector"], "maxUnavailable": 1}
                budget = core("PodDisruptionBudget", item["metadata"]["name"], None, spec=spec)
                self.objects.append(budget | {"apiVersion": "policy/v1"})
        self.objects += [self.workload(f"d{at}", "agent") for at in range(rng.randint(0, 2))]
        if rng.random() < 0.5:
            self.objects.append(self.workload("edge", "router"))
        self.objects.sort(key=lambda item: item["metadata"]["name"])

    def workload(self, name, role="infra"):
        rng, selector = self.rng, {"matchLabels": {"app": name}}
        sizes = ["100m", "250m", "500m", "1", "1500m"] if role == "infra" else ["100m", "300m"]
        requests = {"cpu": rng.choice(sizes), "memory": rng.choice(["128Mi", "512Mi", "1Gi"])}
        if role == "infra" and rng.random() < 0.2:
            requests["memory"] = "3Gi"
        pod = {"containers": [{"name": "main", "image": name, "resources": {"requests": requests}}]}
        spec = {"selector": selector}
        spec["template"] = {"metadata": {"labels": {"app": name}}, "spec": pod}
        kind = "DaemonSet" if role == "agent" else "Deployment"
        if role == "infra":
            kind = rng.choice(["Deployment"] * 4 + ["StatefulSet"])
            spec["replicas"] = rng.choice([1, 1, 2, 2, 3])
            if rng.random() < 0.15:
                term = {"topologyKey": HOSTNAME, "labelSelector": selector}
                pod["affinity"] = {"podAntiAffinity": {REQUIRED: [term]}}
        metadata = {"name": name, "annotations": {"podplace/role": role}}
        return {"apiVersion": "apps/v1", "kind": kind, "metadata": metadata, "spec": spec}

    def size(self, podplace):
        node = ",".join(map("=".join, self.node.items()))
        done = podplace("size", "--node", node, "-o", "json", stdin=listed(self.objects))
        return json.loads(done.stdout)["nodes"]


class Trial:
    """A platform on so many nodes, to which admission confines the pods of its namespace."""

    def __init__(self, name, platform, count):
        self.name, self.objects = name, json.loads(json.dumps(platform.objects))
        self.nodes = [
            Node(f"{name}-{at}", {"case": name, INFRA: "", ZONE: "abc"[at % 3]}, [], platform.node)
            for at in range(count)
        ]
        for item in self.objects:
            item["metadata"]["namespace"] = name
            if item["kind"] == "DaemonSet":
                item["spec"]["template"]["spec"]["nodeSelector"] = {"case": name}

    def prepare(self, kube):
        for node in self.nodes:
            kube.add_node(node)
        selector = {"scheduler.alpha.kubernetes.io/node-selector": f"case={self.name}"}
        kube.add_namespace(self.name, annotations=selector)
        if budgets := [it for it in self.objects if it["kind"] == "PodDisruptionBudget"]:
            kube.apply(listed(budgets))

    def placed(self, podplace, folder, revision):
        nodes = folder / f"{self.name}.json"
        nodes.write_text(listed(node.manifest() for node in self.nodes))
        for item in self.objects:
            if template := item["spec"].get("template"):
                template["metadata"]["annotations"] = {"revision": str(revision)}
        return podplace("-i", nodes, "--allow", REFUSALS, stdin=listed(self.objects)).stdout


def unfinished(endings, but=None):
    """By trial, a workload that lacks a pod, and the scheduler's reasons."""
    return {
        home: (name, ending.refusals)
        for (home, name), ending in endings.items()
        if not ending.is_done and name != but
    }


def failures(trials, podplace, folder):
    """The trials in which a pod finds no node: at first, in an update, or in a drain."""
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda trial: trial.prepare(kube), trials))
        outputs = [[it.placed(podplace, folder, revision) for it in trials] for revision in (0, 1)]
        # As `podplace plan` orders them, the DaemonSets and the router are there first.
        objects = [it for one in outputs[0] for it in json.loads(one)["items"]]
        install(kube, [listed(it for it in objects if it["metadata"]["name"][0] != "w")])
        failed = unfinished(install(kube, outputs[0]))
        updates = [json.loads(one)["items"] for one in outputs[1]]
        updates = [it for one in updates for it in one if case_of(it) not in failed]
        failed |= unfinished(
            install(kube, [listed(it for it in updates if it["kind"] != "DaemonSet")])
        )
        for at in range(max(len(trial.nodes) for trial in trials)):
            going = [it for it in trials if it.name not in failed and at < len(it.nodes)]
            turn = [trial.nodes[at].name for trial in going]
            failed |= {node.split("-")[0]: node for node in drain(kube, pool, turn)}
            # A counted router has one pod on each node, so it is meant to lack one now.
            failed |= unfinished(come_to_rest(kube), but="edge")
            failed |= unfinished(uncordon(kube, turn))
            # The next node's pods would all fit the one that is empty now, so all pods start anew.
            for trial in going:
                path = f"/api/v1/namespaces/{trial.name}/pods?labelSelector=app+notin+(d0,d1,edge)"
                kube.api("DELETE", path)
            failed |= unfinished(come_to_rest(kube))
        return failed


def test_a_platform_runs_on_the_nodes_that_size_gives_and_mostly_not_on_fewer(podplace, tmp_path):
    counts = {seed: Platform(seed).size(podplace) for seed in SEEDS}
    trials = [Trial(f"full{seed}", Platform(seed), counts[seed]) for seed in SEEDS]
    loose, failed = list(SEEDS), {}
    for attempt in range(ATTEMPTS):
        trials += [Trial(f"short{it}", Platform(it, attempt), counts[it] - 1) for it in loose]
        for batch in batched(sorted(trials, key=lambda trial: len(trial.nodes)), 30):
            failed |= failures(batch, podplace, tmp_path)
        trials, loose = [], [seed for seed in loose if f"short{seed}" not in failed]
        print(f"{len(loose)} of {len(SEEDS)} have run on one node fewer: {loose}", flush=True)
    assert {name: why for name, why in failed.items() if name.startswith("full")} == {}
    assert len(loose) <= len(SEEDS) / 5, loose
