"""Holds podplace's verdicts on random cases against the real scheduler.

PODPLACE_TEST_SEEDS=0:400 runs more of them.
"""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from fakecluster import ApiError
from kube import Kube
from random_cases import Case

FIRST, END = map(int, os.environ.get("PODPLACE_TEST_SEEDS", "0:40").split(":"))
BATCH = 20
REFUSALS = "no-eligible-nodes,too-few-nodes,host-port-conflict"


class Trial:
    def __init__(self, case, kube, podplace, folder):
        self.case, self.kube, self.podplace = case, kube, podplace
        nodes, policy, self.report = (folder / f"{case.name}-{n}.json" for n in "npr")
        listed = kube.api("GET", f"/api/v1/nodes?labelSelector=case={case.name}")
        nodes.write_text(json.dumps(listed))
        policy.write_text(json.dumps(case.policy))
        self.args = ["-i", nodes, "-p", policy, "--kube-version", case.version]

        done = podplace(*self.args, "--report", self.report, stdin=case.manifests(0), check=False)
        assert done.returncode in (0, 1), done.stderr
        self.is_refused, self.is_clean = done.returncode == 1, not done.stderr
        self.said = f"{case.name}: {done.stderr}"
        self.workloads = json.loads(self.report.read_text())["workloads"]
        self.output = self.place(case.manifests(0))
        assert self.place(self.output) == self.output, f"{case.name}: a second pass changed it"
        is_stated = case.policy["rules"] or len(case.policy["roles"]) > 1
        assert is_stated or not self.is_refused, f"a guess failed the run of {self.said}"

    def place(self, manifests):
        return self.podplace(*self.args, "--allow", REFUSALS, stdin=manifests).stdout

    def start_probes(self):
        """Given a pod for each node, all on one host port, the scheduler fills the eligible."""
        namespace = f"{self.case.name}-probes"
        self.kube.add_namespace(namespace, annotations=self.case.annotations())
        for port, item in enumerate(json.loads(self.output)["items"][1:], start=9000):
            spec = item["spec"]["template"]["spec"]
            probe = {key: spec[key] for key in ("nodeSelector", "tolerations") if key in spec}
            probe["affinity"] = {"nodeAffinity": spec["affinity"].get("nodeAffinity")}
            ports = [{"containerPort": port, "hostPort": port}]
            probe["containers"] = [{"name": "probe", "image": "probe", "ports": ports}]
            metadata = {"generateName": "probe-", "labels": {"of": item["metadata"]["name"]}}
            try:
                for _ in self.case.nodes:
                    pod = {"metadata": metadata, "spec": probe}
                    self.kube.api("POST", f"/api/v1/namespaces/{namespace}/pods", pod)
            except ApiError as error:
                assert "conflicts with its namespace" in str(error), self.said

    def check_probes(self):
        namespace, kube = f"{self.case.name}-probes", self.kube
        kube.wait(namespace, lambda: kube.spread(namespace)[None] == len(kube.pending(namespace)))
        for workload in self.workloads:
            real = set(kube.spread(namespace, f"of={workload['name']}")) - {None}
            assert set(workload["eligibleNodes"]) == real, f"{workload['name']} of {self.said}"
        kube.api("DELETE", f"/api/v1/namespaces/{namespace}/pods?gracePeriodSeconds=0")

    def check_runs(self):
        name, kube = self.case.name, self.kube
        kube.settle(name)

        def agents_run():
            agents = kube.api("GET", f"/apis/apps/v1/namespaces/{name}/daemonsets")["items"]
            statuses = [agent["status"] for agent in agents]
            return all(s["numberReady"] == s["desiredNumberScheduled"] for s in statuses)

        kube.wait(f"the DaemonSets of {name}", agents_run, timeout=60)

    def check_fails(self):
        name, kube = self.case.name, self.kube

        def has_failed():
            events = kube.api("GET", f"/api/v1/namespaces/{name}/events")["items"]
            is_refused = any("conflicts with its namespace" in e["message"] for e in events)
            return is_refused or kube.pending(name)

        kube.wait(f"a Pending pod, to bear out {self.said}", has_failed, timeout=60)

    def update(self):
        """The next revision, unless the workloads came with an update that cannot finish."""
        output = self.place(self.case.manifests(1))
        checked = self.podplace("check", *self.args, stdin=output, check=False)
        return None if "update-stuck" in checked.stderr else output


def joined(outputs):
    items = [item for output in outputs for item in json.loads(output)["items"][1:]]
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": items})


@pytest.mark.parametrize("first", range(FIRST, END, BATCH))
def test_the_scheduler_bears_out_each_verdict(first, podplace, tmp_path):
    cases = [Case(seed) for seed in range(first, first + BATCH)]
    with Kube(admission_plugins=["PodNodeSelector"]) as kube, ThreadPoolExecutor(8) as pool:
        list(pool.map(kube.add_node, [node for case in cases for node in case.nodes]))
        list(pool.map(lambda c: kube.add_namespace(c.name, annotations=c.annotations()), cases))
        trials = [Trial(case, kube, podplace, tmp_path) for case in cases]
        list(pool.map(Trial.start_probes, trials))
        list(pool.map(Trial.check_probes, trials))

        kube.apply(joined(trial.output for trial in trials), "--server-side")
        clean = [trial for trial in trials if trial.is_clean]
        assert clean
        # A DaemonSet that fits nowhere has no pods to be Pending.
        refused = [t for t in trials if t.is_refused and "]: DaemonSet" not in t.said]
        list(pool.map(Trial.check_runs, clean))
        list(pool.map(Trial.check_fails, refused))

        updates = {trial: output for trial in clean if (output := trial.update())}
        kube.apply(joined(updates.values()), "--server-side")
        list(pool.map(Trial.check_runs, updates))
        print(f"{len(clean)} clean, {len(refused)} refused, {len(updates)} updated")
