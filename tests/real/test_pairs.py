"""Installs a random release beside others, changes something, and upgrades it with a snapshot.

PODPLACE_TEST_PAIRS=0:300 runs more pairs.
"""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from in_use import Run, Site, by_case, move_in, take_snapshots
from kube import Kube
from random_cases import core, listed, seeds, workloads_in
from rest import come_to_rest, delete, install

ONCE_FAILED = [3, 11, 37, 63, 120, 227, 263]
SEEDS = seeds("PODPLACE_TEST_PAIRS", "0:28")
BATCH = 60
DUMPED = "nodes,namespaces,all,pdb,pv,pvc,quota,limitranges,runtimeclasses"


class Pair(Site):
    def __init__(self, seed, podplace, folder):
        super().__init__(seed, podplace, folder)
        case = self.case
        self.change = CHANGES[seed % len(CHANGES)]
        counted = [item for item in case.workloads if item["kind"] != "DaemonSet"]
        self.subject = case.rng.choice(counted or case.workloads)
        self.revision = int(case.chance(0.75))
        self.scalers = []
        self.installed = {}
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

    def adopt(self, _):
        """It was installed without podplace."""

    def drop_policy(self, _):
        self.case.policy = {}

    def mount_volume(self, kube):
        name, home = (self.subject["metadata"][key] for key in ("name", "namespace"))
        pod = self.subject["spec"]["template"]["spec"]
        if self.subject["kind"] == "Deployment" and "volumes" not in pod:
            pod["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]
            self.case.claim(name, home)
            kube.apply(listed(self.case.objects[-2:]))
            path = f"/api/v1/namespaces/{home}/persistentvolumeclaims/{name}"
            kube.wait("the claim", lambda: kube.api("GET", path)["status"]["phase"] == "Bound")

    def add_quota(self, kube):
        """It leaves room for few more pods, or none."""
        home = self.subject["metadata"]["namespace"]
        pods = len(kube.pods(home)) + self.case.rng.choice([0, 0, 1, 2])
        kube.apply(json.dumps(core("ResourceQuota", "few", home, spec={"hard": {"pods": pods}})))
        path = f"/api/v1/namespaces/{home}/resourcequotas/few"
        kube.wait("the quota", lambda: kube.api("GET", path)["status"].get("used"))

    def autoscale_from_outside(self, kube):
        self.autoscale(None)
        if self.scalers:
            kube.apply(listed(self.scalers))

    def run(self, step):
        """An install is made without podplace if a guess is then to meet what runs."""
        is_adopted = self.change is Pair.adopt or (self.change in ADOPTED and self.revision)
        if step == "install" and is_adopted:
            return Run(self.case.manifests(0), False, [], is_placed=False)
        return self.place(self.revision if step == "upgrade" else 0)

    def news(self, run):
        """For each workload whose edits are not the installed ones, whether the user stated any."""
        is_ruled = {
            it["match"]["name"]
            for it in self.case.policy.get("rules", [])
            if it.keys() & {"replicas", "spread"}
        }
        found = {}
        for item in workloads_in(run.output):
            name, annotations = item["metadata"]["name"], item["metadata"].get("annotations", {})
            record = json.loads(annotations.get("podplace/placed", "{}"))
            edits = [it for it in record.get("edits", []) if "/strategy" not in it["path"]]
            if edits != self.installed.get(name, []):
                is_none = annotations.get("podplace/role") == "none"
                found[name] = record.get("stated", is_none) or name in is_ruled
            self.installed[name] = edits
        return found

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

    def failures(self, endings):
        return {name: it for name, it in self.endings(endings).items() if not it.is_done}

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
    Pair.adopt,
    Pair.drop_policy,
    Pair.mount_volume,
    Pair.add_quota,
    Pair.autoscale_from_outside,
]
ADOPTED = [Pair.add_node, Pair.add_quota, Pair.autoscale_from_outside]


def barred(run):
    """The workloads that a stated pin leaves no node, whatever any other workload gets."""
    found = (it["object"] for it in run.findings if it["id"] == "no-eligible-nodes")
    stated = {
        it["metadata"]["name"]
        for it in workloads_in(run.output)
        if '"stated":true' in it["metadata"].get("annotations", {}).get("podplace/placed", "")
    }
    return stated & {name.rsplit("/")[-1] for name in found}


def faults_of(pair, run, failed, is_own_doing, step, counts):
    """Holds what podplace said against what came of it. `is_own_doing`: the source alone runs."""
    news, is_warned = pair.news(run), bool(run.about_room("error", "warning"))
    counts[f"{step}s"] += 1
    if not failed:
        counts[f"good {step}s"] += 1
        counts[f"good {step}s warned"] += is_warned
        counts[f"good {step}s refused"] += run.is_refused
        # A DaemonSet that fits nowhere has no pods to be Pending.
        certain = [it for it in run.about_room("error") if " cannot run " in it["message"]]
        if any(not it["object"].startswith("DaemonSet") for it in certain):
            yield f"the {step} was refused for certain, and runs"
        return
    counts[f"failed {step}s that run unplaced"] += is_own_doing
    if is_own_doing and not is_warned:
        yield f"the {step} failed by podplace's edits, with no warning: {failed}"
    elif is_own_doing and news and not any(news.values()) and failed.keys() - barred(run):
        yield f"the {step} failed by a guess for {list(news)}: {failed}"
    elif not is_warned:
        # Where podplace is not the cause, and the trouble is not certain, it gives a note.
        counts[f"failed {step}s only noted"] += 1
        if not run.about_room("note") and pair.change is not Pair.add_quota:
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
        # Findings come in the order of the objects, which the two files do not share.
        if len({(done.returncode, *sorted(done.stdout.splitlines())) for done in of}) > 1:
            yield f"its dump gives another {command} than its snapshot"


def faults_of_placing_again(pair, installed):
    again = pair.place(pair.revision)
    if again.is_refused:
        yield f"under load it is refused:\n{again.said()}"
    before, after = (
        [it["spec"]["template"] for it in workloads_in(r.output)] for r in (installed, again)
    )
    # A guess that was held back for want of room may start in a later run.
    reasons = ("as they are now", "in trouble", "only preferred", "tied by", "ResourceQuota")
    was_held = any(words in f["message"] for f in installed.findings for words in reasons)
    if before != after and not was_held:
        yield f"under load it gets other pod templates:\n{again.said()}"


def run_batch(batch, podplace, folder, counts):
    """Returns each fault, with its pair and what podplace made of that."""
    pairs = [Pair(seed, podplace, folder) for seed in batch]

    def apply(step):
        """Returns the pairs that run, each with what podplace made of it."""
        take_snapshots(kube, podplace, pairs)
        runs = {pair: pair.run(step) for pair in pairs}
        for pair in pairs:
            pair.keep(step)
        if step == "upgrade":
            dumps = by_case(
                kube.kubectl("get", DUMPED, "-A", "-ojson", "--show-managed-fields").stdout
            )
            for pair in pairs[::4]:
                found = faults_of_dump(pair, dumps[pair.name], runs[pair])
                faults.extend((pair, runs[pair], fault) for fault in found)
        endings = install(kube, (run.output for run in runs.values()))
        failed = {pair: pair.failures(endings) for pair in pairs}
        # Whether a failure is podplace's doing shows only in what comes of the source itself.
        sources = {
            pair: pair.case.manifests(pair.revision * (step == "upgrade"))
            for pair in pairs
            if failed[pair]
        }
        unplaced = install(kube, sources.values())
        for pair, run in runs.items():
            is_own_doing = bool(failed[pair]) and not pair.failures(unplaced)
            if run.is_placed:
                found = list(faults_of(pair, run, failed[pair], is_own_doing, step, counts))
                faults.extend((pair, run, fault) for fault in found)
            if failed[pair]:
                pair.installed = {}
        return {pair: run for pair, run in runs.items() if not failed[pair]}

    faults = []
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(8) as pool:
        move_in(kube, pool, pairs)
        apply("install")

        list(pool.map(lambda pair: pair.change(pair, kube), pairs))
        come_to_rest(kube)
        upgraded = apply("upgrade")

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
        assert counts[f"good {step} refused"] <= counts[f"good {step}"] / 10
