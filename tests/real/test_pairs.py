"""Installs a random release beside others, changes something, and upgrades it with a snapshot.

PODPLACE_TEST_PAIRS=0:300 runs more pairs.
"""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from in_use import Site, by_case, move_in, take_snapshots
from kube import Kube
from random_cases import core, seeds, workloads_in
from rest import come_to_rest, delete, install

ONCE_FAILED = [3, 11, 37, 227]
SEEDS = seeds("PODPLACE_TEST_PAIRS", "0:18")
BATCH = 60
DUMPED = "nodes,namespaces,all,pdb,pv,pvc,limitranges,runtimeclasses"


class Pair(Site):
    def __init__(self, seed, podplace, folder):
        super().__init__(seed, podplace, folder)
        case = self.case
        self.change = CHANGES[seed % len(CHANGES)]
        counted = [item for item in case.workloads if item["kind"] != "DaemonSet"]
        self.subject = case.rng.choice(counted or case.workloads)
        self.revision = int(case.chance(0.75))
        self.scalers = []
        if self.change is Pair.stop_autoscaling:
            self.autoscale(None)
        case.objects += self.scalers

    def scale(self, _):
        spec = self.subject["spec"]
        if "replicas" in spec:
            spec["replicas"] = self.case.rng.choice(sorted({1, 2, 3, 4} - {spec["replicas"]}))

    def change_image(self, _):
        container = self.subject["spec"]["template"]["spec"]["containers"][0]
        container["image"] += ":2"
        container |= {"resources": self.case.resources()} if self.case.chance(0.4) else {}

    def autoscale(self, kube):
        """No metrics are served, so an autoscaler holds its minimum, which the chart states too."""
        if "replicas" not in self.subject["spec"]:
            return
        name, home = (self.subject["metadata"][key] for key in ("name", "namespace"))
        least = self.subject["spec"]["replicas"] = self.case.rng.choice([1, 2, 2, 3])
        target = {"apiVersion": "apps/v1", "kind": self.subject["kind"], "name": name}
        spec = {"scaleTargetRef": target, "minReplicas": least, "maxReplicas": least + 2}
        scaler = core("HorizontalPodAutoscaler", name, home, spec=spec)
        self.scalers = [scaler | {"apiVersion": "autoscaling/v2"}]
        if kube:
            self.case.objects += self.scalers

    def stop_autoscaling(self, kube):
        for scaler in self.scalers:
            self.case.objects.remove(scaler)
            path = "/apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers/{name}"
            kube.api("DELETE", path.format(**scaler["metadata"]))

    def change_role(self, _):
        role = self.case.rng.choice(["infra", "infra", "router", "worker", "none"])
        self.subject["metadata"]["annotations"] = {"podplace/role": role}

    def change_policy(self, _):
        case = self.case
        case.policy["rules"] = [case.rule(name) for name in case.names if case.chance(0.6)]

    def add_node(self, kube):
        kube.add_node(self.case.node(f"{self.name}-new", self.case.rng.choice(["infra", "app"])))

    def busy_node(self, kube):
        homes = set(self.case.homes.values())
        used = {node for home in homes for node in kube.spread(home) if node}
        return self.case.rng.choice(sorted(used) or [self.case.nodes[0].name])

    def drain_node(self, kube):
        node = self.busy_node(kube)
        kube.api("PATCH", f"/api/v1/nodes/{node}", {"spec": {"unschedulable": True}})
        for pod in kube.api("GET", f"/api/v1/pods?fieldSelector=spec.nodeName={node}")["items"]:
            if pod["metadata"]["ownerReferences"][0]["kind"] != "DaemonSet":
                delete(kube, pod)

    def lose_node(self, kube):
        if len(self.case.nodes) > 1:
            kube.remove_node(self.busy_node(kube))

    def load_nodes(self, kube):
        """Pods that name their node get it, however full it is."""
        nodes = kube.api("GET", f"/api/v1/nodes?labelSelector=case={self.name}")["items"]
        for node in filter(lambda _: self.case.chance(0.7), nodes):
            requests = {"cpu": self.case.rng.choice(["500m", "2", "4", "8"])}
            container = {"name": "load", "image": "load", "resources": {"requests": requests}}
            container["ports"] = [{"containerPort": 80, "hostPort": 80}] * self.case.chance(0.3)
            spec = {"nodeName": node["metadata"]["name"], "containers": [container]}
            spec["tolerations"] = [{"operator": "Exists"}]
            pod = {"metadata": {"generateName": "load-"}, "spec": spec}
            kube.api("POST", f"/api/v1/namespaces/{self.next_door}/pods", pod)

    def keep(self, step):
        shutil.copytree(self.folder, f"{self.folder}-{step}")


CHANGES = [
    Pair.scale,
    Pair.change_image,
    Pair.autoscale,
    Pair.stop_autoscaling,
    Pair.change_role,
    Pair.change_policy,
    Pair.add_node,
    Pair.drain_node,
    Pair.lose_node,
]


def faults_of(run, endings, step, counts):
    """Holds what podplace said against what came of it."""
    failed = {name: ending for name, ending in endings.items() if not ending.is_done}
    is_warned = bool(run.about_room("error", "warning"))
    counts[f"{step}s"] += 1
    if not failed:
        counts[f"good {step}s"] += 1
        counts[f"good {step}s warned"] += is_warned
        # A DaemonSet that fits nowhere has no pods to be Pending.
        if any(not f["object"].startswith("DaemonSet") for f in run.about_room("error")):
            yield f"the {step} was refused, and runs"
    elif not is_warned:
        # Where podplace is not the cause, and the trouble is not certain, it gives a note.
        counts[f"failed {step}s only noted"] += 1
        if not run.about_room("note"):
            yield f"the {step} failed in silence: {failed}"


def faults_of_dump(pair, dump, run):
    path = pair.folder / "dump.json"
    path.write_text(dump)
    if pair.place(pair.revision, path) != run:
        yield "its dump places it otherwise than its snapshot"
    policy = pair.folder / "policy.json"
    for command in ("audit", "drill"):
        of = (
            pair.podplace(command, "-p", policy, "-f", it, check=False)
            for it in (path, pair.snapshot)
        )
        if len({(done.returncode, done.stdout) for done in of}) > 1:
            yield f"its dump gives another {command} than its snapshot"


def faults_of_placing_again(pair, installed):
    again = pair.place(pair.revision)
    if again.is_refused:
        yield f"under load it is refused:\n{again.said()}"
    before, after = (
        [it["spec"]["template"] for it in workloads_in(r.output)] for r in (installed, again)
    )
    # A guess that was held back for want of room may start in a later run.
    reasons = ("as they are now", "in trouble", "only preferred")
    was_held = any(words in f["message"] for f in installed.findings for words in reasons)
    if before != after and not was_held:
        yield f"under load it gets other pod templates:\n{again.said()}"


def run_batch(batch, podplace, folder, counts):
    """Returns each fault, with its pair and what podplace made of that."""
    pairs = [Pair(seed, podplace, folder) for seed in batch]

    def apply(step, revision):
        """Returns the pairs that run, each with what podplace made of it."""
        take_snapshots(kube, podplace, pairs)
        runs = {pair: pair.place(revision(pair)) for pair in pairs}
        for pair in pairs:
            pair.keep(step)
        if step == "upgrade":
            dumps = by_case(kube.kubectl("get", DUMPED, "-A", "-o", "json").stdout)
            for pair in pairs[::4]:
                found = faults_of_dump(pair, dumps[pair.name], runs[pair])
                faults.extend((pair, runs[pair], fault) for fault in found)
        endings = install(kube, (run.output for run in runs.values()))
        for pair, run in runs.items():
            found = faults_of(run, pair.endings(endings), step, counts)
            faults.extend((pair, run, fault) for fault in found)
        return {
            p: run for p, run in runs.items() if all(e.is_done for e in p.endings(endings).values())
        }

    faults = []
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(8) as pool:
        move_in(kube, pool, pairs)
        apply("install", lambda _: 0)

        list(pool.map(lambda pair: pair.change(pair, kube), pairs))
        come_to_rest(kube)
        upgraded = apply("upgrade", lambda pair: pair.revision)

        installed = {pair: run for pair, run in upgraded.items() if not run.is_refused}
        list(pool.map(lambda pair: pair.load_nodes(kube), installed))
        take_snapshots(kube, podplace, installed)
        for pair, run in installed.items():
            faults.extend((pair, run, fault) for fault in faults_of_placing_again(pair, run))
        counts["placed again"] += len(installed)
    return faults


def test_each_upgrade_finishes_or_podplace_says_why_not(podplace, tmp_path):
    counts, faults = Counter(), []
    for batch in batched(sorted({*SEEDS, *ONCE_FAILED}), BATCH):
        for pair, run, fault in run_batch(batch, podplace, tmp_path, counts):
            faults.append(f"{pair.name}, {pair.change.__name__}: {fault}\n{run.said()}")
            print(faults[-1], flush=True)
        print(json.dumps(counts), flush=True)
    assert not faults, "\n".join(faults)
    assert 0 < counts["good upgrades"] < counts["upgrades"]
    for step in ("installs", "upgrades"):
        assert counts[f"good {step} warned"] <= counts[f"good {step}"] / 4
