"""Seeded clusters that are in use: other releases run there, and podplace sees a snapshot."""

import itertools
import json
from collections import defaultdict
from typing import NamedTuple

from kube import INFRA
from random_cases import ABOUT_ROOM, REFUSALS, Case, core, listed, prepare
from rest import case_of, install

# No StatefulSet gets more replicas than this, so each of its pods has a claim.
MOST_ORDINALS = 10


class Run(NamedTuple):
    output: str
    """What podplace writes, or would write if its refusals were allowed."""
    is_refused: bool
    findings: list
    is_placed: bool = True

    def about_room(self, *severities):
        ids = {*ABOUT_ROOM, "nodes-unavailable", "runtime-strands-agent"}
        return [f for f in self.findings if f["id"] in ids and f["severity"] in severities]

    def said(self):
        return "\n".join("{severity}[{id}]: {message}".format(**f) for f in self.findings)


class Site:
    """A case that has room on its empty nodes, and neighbours in a namespace of their own."""

    def __init__(self, seed, podplace, folder):
        self.podplace, self.name = podplace, f"case{seed}"
        self.folder = folder / self.name
        self.folder.mkdir()
        self.snapshot = self.folder / "snapshot.json"
        for attempt in itertools.count():
            self.case = case = Case(seed, attempt)
            self.snapshot.write_text(listed(node.manifest() for node in case.nodes))
            if "zone" not in case.selector and not self.place(0).about_room("error", "warning"):
                break
        self.next_door = f"{self.name}-next"
        self.neighbours = [self.neighbour(f"n{at}") for at in range(case.rng.randint(1, 3))]
        for item in case.workloads:
            if "volumeClaimTemplates" in item["spec"]:
                name, home = item["metadata"]["name"], item["metadata"]["namespace"]
                for ordinal in range(item["spec"]["replicas"], MOST_ORDINALS):
                    case.claim(f"data-{name}-{ordinal}", home)

    def neighbour(self, name):
        case = self.case
        pod = case.pod(name)
        pod["affinity"].pop("podAffinity", None)
        pod["containers"][0].setdefault("resources", case.resources())
        if case.chance(0.6):
            pod["nodeSelector"] = case.infra_label
            pod["tolerations"] = [{"key": key, "operator": "Exists"} for key in (INFRA, "tier")]
        labels = {"app": name, "tier": case.rng.choice("xy")}
        spec = {"replicas": case.rng.randint(1, 3), "selector": {"matchLabels": {"app": name}}}
        spec["template"] = {"metadata": {"labels": labels}, "spec": pod}
        return core("Deployment", name, self.next_door, spec=spec) | {"apiVersion": "apps/v1"}

    def place(self, revision, inventory=None):
        """Leaves its inputs in the folder, so that a fault can be tried again by hand."""
        manifests, policy, report = (self.folder / f"{n}.json" for n in ("in", "policy", "report"))
        manifests.write_text(self.case.manifests(revision))
        policy.write_text(json.dumps(self.case.policy))
        args = ["-f", manifests, "-i", inventory or self.snapshot, "-p", policy]
        args += ["--kube-version", self.case.version]
        done = self.podplace(*args, "--report", report, check=False)
        assert done.returncode in (0, 1), done.stderr
        output = done.stdout or self.podplace(*args, "--allow", REFUSALS).stdout
        return Run(output, done.returncode == 1, json.loads(report.read_text())["findings"])

    def endings(self, of_all):
        return {name: of_all[home, name] for name, home in self.case.homes.items()}


def move_in(kube, pool, sites):
    """Makes the sites' nodes, and starts their neighbours."""
    prepare(kube, pool, [site.case for site in sites])

    def add_namespace(site):
        labels, annotations = {"case": site.name, "side": "b"}, site.case.annotations()
        kube.add_namespace(site.next_door, labels=labels, annotations=annotations)

    list(pool.map(add_namespace, sites))
    install(kube, (listed(site.neighbours) for site in sites))


def by_case(dump):
    """Many cases share a control plane, and each is to see only its own part."""
    items = defaultdict(list)
    for item in json.loads(dump)["items"]:
        items[case_of(item)].append(item)
    return {name: listed(own) for name, own in items.items()}


def take_snapshots(kube, podplace, sites):
    parts = by_case(podplace("snapshot", "--strict", "--kubeconfig", kube.kubeconfig).stdout)
    for site in sites:
        # A snapshot with no pod says that it has looked for them.
        marker = {"apiVersion": "podplace/v1", "kind": "Snapshot", "metadata": {"name": "snapshot"}}
        site.snapshot.write_text(
            listed([*json.loads(parts[site.name])["items"], marker | {"lacks": []}])
        )
