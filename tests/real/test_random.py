"""Holds podplace's verdicts on random cases against the real scheduler.

Each case runs first as it came, and then, from nothing, as podplace writes it.
PODPLACE_TEST_SEEDS=0:600 runs more of them.
"""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from fakecluster import ApiError
from kube import Kube
from random_cases import ABOUT_ROOM, REFUSALS, Case, prepare, seeds, workloads_in
from rest import install, uninstall

ONCE_FAILED = [53, 80, 122, 274, 352, 441, 457, 477]
SEEDS = seeds("PODPLACE_TEST_SEEDS", "0:24")
BATCH = 60


class Trial:
    def __init__(self, case, kube, podplace, folder):
        self.case, self.kube, self.podplace = case, kube, podplace
        nodes, policy, report = (folder / f"{case.name}-{n}.json" for n in "npr")
        nodes.write_text(
            json.dumps(kube.api("GET", f"/api/v1/nodes?labelSelector=case={case.name}"))
        )
        policy.write_text(json.dumps(case.policy))
        self.args = ["-i", nodes, "-p", policy, "--kube-version", case.version]

        done = podplace(*self.args, "--report", report, stdin=case.manifests(0), check=False)
        assert done.returncode in (0, 1), done.stderr
        self.is_refused, self.is_clean = done.returncode == 1, not done.stderr
        self.said = f"{case.name}: {done.stderr}"
        self.report = json.loads(report.read_text())
        self.output = self.place(case.manifests(0))

    def place(self, manifests):
        return self.podplace(*self.args, "--allow", REFUSALS, stdin=manifests).stdout

    def endings(self, of_all):
        return {name: of_all[home, name] for name, home in self.case.homes.items()}

    def warns_about_room(self):
        findings = self.report["findings"]
        return any(f["severity"] == "warning" and f["id"] in ABOUT_ROOM for f in findings)

    def faults_on_paper(self):
        if self.place(self.output) != self.output:
            yield "a second pass changed it"
        if self.is_refused and not (
            self.case.policy["rules"] or len(self.case.policy["roles"]) > 1
        ):
            yield "a guess failed the run"

    def start_probes(self):
        """Given a pod for each node, all on one host port, the scheduler fills the eligible."""
        namespace = f"{self.case.name}-probes"
        self.kube.add_namespace(namespace, annotations=self.case.annotations())
        for port, item in enumerate(workloads_in(self.output), start=9000):
            spec = item["spec"]["template"]["spec"]
            keys = ("nodeSelector", "tolerations", "runtimeClassName")
            probe = {key: spec[key] for key in keys if key in spec}
            probe["affinity"] = {"nodeAffinity": spec["affinity"].get("nodeAffinity")}
            ports = [{"containerPort": port, "hostPort": port}]
            probe["containers"] = [{"name": "probe", "image": "probe", "ports": ports}]
            metadata = {"generateName": "probe-", "labels": {"of": item["metadata"]["name"]}}
            try:
                for _ in self.case.nodes:
                    pod = {"metadata": metadata, "spec": probe}
                    self.kube.api("POST", f"/api/v1/namespaces/{namespace}/pods", pod)
            except ApiError as error:
                assert "conflict" in str(error), self.said

    def faults_of_probes(self):
        namespace, kube = f"{self.case.name}-probes", self.kube
        kube.wait(namespace, lambda: kube.spread(namespace)[None] == len(kube.pending(namespace)))
        for workload in self.report["workloads"]:
            real = set(kube.spread(namespace, f"of={workload['name']}")) - {None}
            if set(workload["eligibleNodes"]) != real:
                yield f"{workload['name']} is really eligible for {real}"
        kube.api("DELETE", f"/api/v1/namespaces/{namespace}/pods?gracePeriodSeconds=0")

    def faults_of_install(self, unplaced, placed):
        for name, ending in placed.items():
            if self.is_clean and unplaced[name].is_done and not ending.is_done:
                yield f"{name} ran unplaced, and now does not: {ending.refusals}"
        # A DaemonSet that fits nowhere has no pods to be Pending.
        errors = [it for it in self.report["findings"] if it["severity"] == "error"]
        is_certain = any(" cannot run " in it["message"] for it in errors)
        is_shown = is_certain and "]: DaemonSet" not in self.said
        if is_shown and all(ending.is_done for ending in placed.values()):
            yield "it was refused, and runs"

    def update(self):
        """The next revision, unless the workloads came with an update that cannot finish."""
        output = self.place(self.case.manifests(1))
        checked = self.podplace("check", *self.args, stdin=output, check=False)
        return None if "update-stuck" in checked.stderr else output


def run_batch(batch, podplace, folder, counts):
    """Yields each fault, with its trial."""
    cases = [Case(seed) for seed in batch]
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(8) as pool:
        prepare(kube, pool, cases)
        trials = [Trial(case, kube, podplace, folder) for case in cases]
        yield from ((trial, fault) for trial in trials for fault in trial.faults_on_paper())

        probed = [t for t in trials[::4] if all(n.size.get("pods") is None for n in t.case.nodes)]
        list(pool.map(Trial.start_probes, probed))
        yield from ((trial, fault) for trial in probed for fault in trial.faults_of_probes())

        unplaced = install(kube, (case.manifests(0) for case in cases))
        uninstall(kube, {home for case in cases for home in case.homes.values()})
        placed = install(kube, (trial.output for trial in trials))
        updates = {}
        for trial in trials:
            faults = trial.faults_of_install(trial.endings(unplaced), trial.endings(placed))
            yield from ((trial, fault) for fault in faults)
            runs = all(ending.is_done for ending in trial.endings(placed).values())
            counts.update(cases=1, clean=trial.is_clean, refused=trial.is_refused, run=runs)
            counts.update(run_but_warned=runs and trial.warns_about_room())
            if runs and trial.is_clean and (output := trial.update()):
                updates[trial] = output

        updated = install(kube, updates.values())
        counts.update(updated=len(updates))
        for trial in updates:
            stalled = {name: it for name, it in trial.endings(updated).items() if not it.is_done}
            yield from (
                (trial, f"the update of {name} stalled: {it}") for name, it in stalled.items()
            )


def test_the_scheduler_bears_out_each_verdict(podplace, tmp_path):
    counts, faults = Counter(), []
    for batch in batched(sorted({*SEEDS, *ONCE_FAILED}), BATCH):
        for trial, fault in run_batch(batch, podplace, tmp_path, counts):
            faults.append(f"{fault}\n{trial.said}")
            print(faults[-1], flush=True)
        print(dict(counts), flush=True)
    assert not faults, "\n".join(faults)
    assert min(counts["clean"], counts["refused"], counts["updated"]) > 0
    assert counts["run_but_warned"] <= counts["run"] / 4
