"""Releases installed one after another on small infra nodes, with a fresh snapshot before each.

`releases.py` says how to give it a folder of real ones.
"""

import json
import time
from collections import Counter

import yaml

from fakecluster import Node
from kube import INFRA, Kube, owner_of
from releases import FOLDER, installable, releases, workload

SMALL = {"cpu": "4", "memory": "16Gi", "ephemeral-storage": "100Gi", "pods": "110"}
NODES = [*(Node(f"infra{n}", {INFRA: ""}, size=SMALL) for n in (1, 2, 3)), Node("app1")]
OF_ROOM = ("insufficient-resources", "too-few-nodes", "no-eligible-nodes", "unschedulable")
KINDS = ("Deployment", "StatefulSet", "DaemonSet")


def own_releases():
    """Each fits the empty nodes. The second leaves no node with room for the third."""
    for name, replicas, cpu in [("a", 3, 2), ("b", 3, 1), ("c", 1, 2), ("d", 2, "500m")]:
        item = workload(name, name, replicas=replicas)
        item["spec"]["template"]["spec"]["containers"][0]["resources"]["requests"]["cpu"] = cpu
        yield name, yaml.safe_dump(item), {}


def refusals(kube):
    """The scheduler's reason for each workload with a Pending pod, once all have an answer."""
    found = {}

    def is_answered(pod):
        status = pod["status"]
        if "deletionTimestamp" in pod["metadata"] or status.get("nominatedNodeName"):
            return False
        return "nodeName" in pod["spec"] or status.get("conditions")

    def is_at_rest():
        time.sleep(0.5)
        owners = [it for kind in KINDS for it in list_of(kube, kind)]
        pods = kube.api("GET", "/api/v1/pods")["items"]
        if len(pods) != sum(map(wanted_pods, owners)) or not all(map(is_answered, pods)):
            return False
        pending = (pod for pod in pods if "nodeName" not in pod["spec"])
        found.update({owner_of(pod): pod["status"]["conditions"][0]["message"] for pod in pending})
        return True

    kube.wait("the scheduler", is_at_rest)
    return found


def list_of(kube, kind):
    return kube.api("GET", f"/apis/apps/v1/{kind.lower()}s")["items"]


def wanted_pods(item):
    spec, status = item["spec"], item["status"]
    if "observedGeneration" not in status:
        return float("inf")
    if spec.get("podManagementPolicy") == "OrderedReady":
        # It makes no more pods while one is Pending.
        return min(spec["replicas"], status.get("readyReplicas", 0) + 1)
    return spec.get("replicas", status.get("desiredNumberScheduled"))


def test_no_pod_lacks_room_without_a_warning_or_an_error(podplace, tmp_path):
    snapshot, report = tmp_path / "snapshot.yaml", tmp_path / "report.json"
    outcomes, silent = Counter(), []
    with Kube(NODES) as kube:
        for namespace, text, _ in releases() if FOLDER else own_releases():
            snapshot.write_text(podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout)
            options = ["-i", snapshot, "--role", "infra", "-n", namespace]
            done = podplace(*options, "--report", report, stdin=text, check=False)
            assert done.returncode in (0, 1), done.stderr
            findings = json.loads(report.read_text())["findings"]
            errors = {it["id"] for it in findings if it["severity"] == "error"}
            told = [it for it in findings if it["severity"] != "note" and it["id"] in OF_ROOM]

            # What podplace refuses is installed all the same, to see whether it was right.
            if errors:
                done = podplace(*options, *(f"--allow={it}" for it in errors), stdin=text)
            objects = installable(namespace, done.stdout)
            if objects:
                kube.apply("\n".join(map(json.dumps, objects)), "--server-side")
            refused = refusals(kube)
            short = {own: why for own, why in refused.items() if is_for_room(why)}
            if short and not told:
                silent.append(short)
            said = "error" if errors else "warning" if told else "nothing"
            outcomes[said, "no room" if short else "Pending" if refused else "runs"] += 1
            if said != "nothing" or refused:
                print(namespace, said, [(it["id"], it["object"]) for it in told], errors, refused)

            # The next release is judged on a cluster where nothing waits.
            if refused:
                own = "\n".join(json.dumps(it) for it in objects if it["kind"] in KINDS)
                kube.kubectl("delete", "-f", "-", stdin=own)
                assert not refusals(kube)
    print(outcomes)
    assert not silent
    if not FOLDER:
        assert outcomes == {("nothing", "runs"): 3, ("error", "no room"): 1}


def is_for_room(reason):
    return "Insufficient" in reason or "Too many pods" in reason
