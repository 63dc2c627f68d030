"""Holds `podplace drill` against `kubectl drain`, on seeded clusters that are in use.

PODPLACE_TEST_DRAINS=0:100 drains a node of more of them, and PODPLACE_TEST_UPGRADES=0:60 all nodes.
"""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import batched

from in_use import Site, move_in, take_snapshots
from kube import Kube
from random_cases import core, listed, seeds, workloads_in
from rest import case_of, come_to_rest, drain, install, look, refusal, uncordon

ONCE_FAILED = [51]
SEEDS = seeds("PODPLACE_TEST_DRAINS", "0:14")
UPGRADES = seeds("PODPLACE_TEST_UPGRADES", "0:8")
BATCH = 50
BUDGETS = [
    {"maxUnavailable": 1},
    {"maxUnavailable": "50%"},
    {"minAvailable": 1},
    {"minAvailable": 2},
]


def budgets(site, output):
    for item in workloads_in(output) + site.neighbours:
        if item["kind"] != "DaemonSet" and site.case.chance(0.25):
            spec = {"selector": item["spec"]["selector"]} | site.case.rng.choice(BUDGETS)
            name, home = item["metadata"]["name"], item["metadata"]["namespace"]
            yield core("PodDisruptionBudget", name, home, spec=spec) | {"apiVersion": "policy/v1"}


def pending(pods):
    """How many pods each workload has that the scheduler has turned down."""
    name = "{0[namespace]}/{0[labels][app]}".format
    return Counter(name(pod["metadata"]) for pod in pods if refusal(pod))


def drill(site, *options):
    args = ["-f", site.snapshot, "-p", site.folder / "policy.json", "-o", "json"]
    done = site.podplace("drill", *options, *args, check=False)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


class Drain:
    def __init__(self, site, pods):
        self.site, own = site, [pod for pod in pods if case_of(pod) == site.name]
        used = sorted({pod["spec"].get("nodeName") for pod in own} - {None})
        self.node = site.case.rng.choice(used or [site.case.nodes[0].name])
        self.pending_before = pending(own)
        self.report = drill(site, "--lose", f"node/{self.node}")

    def run(self, kube):
        # kubectl asks again every five seconds for a pod that a budget holds.
        args = ["--ignore-daemonsets", "--timeout=35s"]
        self.done = kube.kubectl("drain", self.node, *args, check=False)

    def faults(self, pods, counts):
        own = [pod for pod in pods if case_of(pod) == self.site.name]
        is_refused = self.done.returncode != 0
        assert not is_refused or "disruption budget" in self.done.stderr, self.done.stderr
        # What has one pod for each node by design has a note, and is meant to lose a pod.
        by_design = {
            f["object"].split()[1]
            for f in self.report["findings"]
            if (f["id"], f["severity"]) == ("no-room-after-loss", "note")
        }
        stranded = set(pending(own) - self.pending_before) - by_design
        [scenario] = self.report["scenarios"]
        is_alarm = bool(scenario["stranded"] or scenario["blocked"])
        counts.update(drains=1, safe=not is_alarm, blocked=bool(scenario["blocked"]))
        counts.update(alarms=is_alarm, false_alarms=is_alarm and not (stranded or is_refused))
        if not is_alarm and (stranded or is_refused):
            yield f"it was called safe, but stranded {stranded}, or was refused: {is_refused}"
        if scenario["blocked"] and not is_refused:
            yield "it was called blocked, and went through"


@contextmanager
def running(batch, podplace, folder):
    """Sites whose workloads are placed and installed, some with budgets, and their snapshots."""
    sites = [Site(seed, podplace, folder) for seed in batch]
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(BATCH) as pool:
        move_in(kube, pool, sites)
        take_snapshots(kube, podplace, sites)
        outputs = {site: site.place(0).output for site in sites}
        kube.apply(
            listed(it for site in sites for it in budgets(site, outputs[site])), "--server-side"
        )
        install(kube, outputs.values())
        take_snapshots(kube, podplace, sites)
        yield kube, pool, sites


def run_batch(batch, podplace, folder, counts):
    with running(batch, podplace, folder) as (kube, pool, sites):
        pods, _ = look(kube)
        drains = [Drain(site, pods) for site in sites]
        list(pool.map(lambda one: one.run(kube), drains))
        come_to_rest(kube)
        pods, _ = look(kube)
        return [
            f"{one.node}: {fault}\n{json.dumps(one.report, indent=1)}"
            for one in drains
            for fault in one.faults(pods, counts)
        ]


def test_a_drain_goes_as_the_drill_says(podplace, tmp_path):
    counts, faults = Counter(), []
    for batch in batched(sorted({*SEEDS, *ONCE_FAILED}), BATCH):
        faults += run_batch(batch, podplace, tmp_path, counts)
        print(dict(counts), flush=True)
    assert not faults, "\n".join(faults)
    assert min(counts["safe"], counts["blocked"], counts["alarms"] - counts["blocked"]) > 0
    assert counts["false_alarms"] <= counts["alarms"] / 4


def upgrade_nodes(kube, pool, sites):
    """Drains and returns each site's nodes by name. Returns the sites where that went wrong."""
    before = pending(look(kube)[0])
    left = {site.name: sorted(node.name for node in site.case.nodes) for site in sites}
    stopped = set()
    while turn := [nodes.pop(0) for name, nodes in left.items() if nodes and name not in stopped]:
        stopped |= {node.split("-")[0] for node in drain(kube, pool, turn)}
        uncordon(kube, turn)
    stranded = pending(look(kube)[0]) - before
    return stopped | {name.split("/")[0].split("-")[0] for name in stranded}


def test_a_rolling_upgrade_goes_as_the_drill_says(podplace, tmp_path):
    alarms, failed = set(), set()
    for batch in batched(UPGRADES, 30):
        with running(batch, podplace, tmp_path) as (kube, pool, sites):
            for site in sites:
                [scenario] = drill(site, "--rolling", "all")["scenarios"]
                alarms |= {site.name} if scenario["at"] or scenario["stranded"] else set()
            failed |= upgrade_nodes(kube, pool, sites)
    print(f"{len(alarms)} alarms in {len(UPGRADES)} upgrades; false: {sorted(alarms - failed)}")
    assert failed - alarms == set()
    assert 0 < len(alarms) < len(UPGRADES)
    assert len(alarms - failed) <= len(alarms) / 4
