"""Holds `podplace drill` against `kubectl drain`, on seeded clusters that are in use.

PODPLACE_TEST_DRAINS=0:100 drains more of them.
"""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from in_use import Site, move_in, take_snapshots
from kube import Kube
from random_cases import core, listed, seeds, workloads_in
from rest import case_of, come_to_rest, install, look, refusal

ONCE_FAILED = [51]
SEEDS = seeds("PODPLACE_TEST_DRAINS", "0:14")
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


class Drain:
    def __init__(self, site, pods):
        self.site, own = site, [pod for pod in pods if case_of(pod) == site.name]
        used = sorted({pod["spec"].get("nodeName") for pod in own} - {None})
        self.node = site.case.rng.choice(used or [site.case.nodes[0].name])
        self.pending_before = pending(own)
        args = ["-f", site.snapshot, "-p", site.folder / "policy.json", "-o", "json"]
        done = site.podplace("drill", "--lose", f"node/{self.node}", *args, check=False)
        assert done.returncode in (0, 1), done.stderr
        self.report = json.loads(done.stdout)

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


def run_batch(batch, podplace, folder, counts):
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
        pods, _ = look(kube)
        drains = [Drain(site, pods) for site in sites]
        list(pool.map(lambda drain: drain.run(kube), drains))
        come_to_rest(kube)
        pods, _ = look(kube)
        return [
            f"{drain.node}: {fault}\n{json.dumps(drain.report, indent=1)}"
            for drain in drains
            for fault in drain.faults(pods, counts)
        ]


def test_a_drain_goes_as_the_drill_says(podplace, tmp_path):
    counts, faults = Counter(), []
    for batch in batched(sorted({*SEEDS, *ONCE_FAILED}), BATCH):
        faults += run_batch(batch, podplace, tmp_path, counts)
        print(dict(counts), flush=True)
    assert not faults, "\n".join(faults)
    assert min(counts["safe"], counts["blocked"], counts["alarms"] - counts["blocked"]) > 0
    assert counts["false_alarms"] <= counts["alarms"] / 4
