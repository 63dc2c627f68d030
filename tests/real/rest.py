"""Lets many namespaces come to rest at once, and says how each workload ended."""

import contextlib
import time
from typing import NamedTuple

from fakecluster import ApiError
from random_cases import listed, workloads_in

PLURALS = {"Deployment": "deployments", "StatefulSet": "statefulsets", "DaemonSet": "daemonsets"}


class Ending(NamedTuple):
    is_done: bool
    """All of its pods run, and are of its latest revision."""
    has_old_pods: bool
    refusals: list
    """The scheduler's reason for each pod that it turned down."""


def refusal(pod):
    conditions = pod["status"].get("conditions", [])
    return next((c.get("message") for c in conditions if c.get("reason") == "Unschedulable"), None)


def is_in_flight(pod):
    is_at_rest = pod["status"]["phase"] == "Running" or refusal(pod)
    return "deletionTimestamp" in pod["metadata"] or not is_at_rest


def is_seen(item):
    return item["status"].get("observedGeneration") == item["metadata"]["generation"]


def is_done(kind, item):
    status = item["status"]
    if kind == "DaemonSet":
        wanted = status["desiredNumberScheduled"]
        counts = ("currentNumberScheduled", "updatedNumberScheduled", "numberReady")
    else:
        wanted, counts = item["spec"]["replicas"], ("replicas", "updatedReplicas", "readyReplicas")
    return is_seen(item) and all(status.get(count, 0) == wanted for count in counts)


def has_old_pods(kind, item):
    status = item["status"]
    if kind == "DaemonSet":
        return status.get("updatedNumberScheduled", 0) < status["currentNumberScheduled"]
    return status.get("updatedReplicas", 0) < status.get("replicas", 0)


def case_of(item):
    """The names of a case's namespaces and cluster-wide objects begin with its own."""
    return item["metadata"].get("namespace", item["metadata"]["name"]).split("-")[0]


def look(kube):
    """Every pod and workload, once nothing is in flight and nothing has changed for a moment."""
    last, deadline = None, time.monotonic() + 240
    while time.monotonic() < deadline:
        pods = kube.api("GET", "/api/v1/pods?resourceVersion=0")["items"]
        pods = [pod for pod in pods if pod["spec"].get("nodeName") not in kube.lost_nodes]
        workloads = [
            (kind, item)
            for kind, plural in PLURALS.items()
            for item in kube.api("GET", f"/apis/apps/v1/{plural}?resourceVersion=0")["items"]
        ]
        objects = pods + [item for _, item in workloads]
        seen = {(o["metadata"]["uid"], o["metadata"]["resourceVersion"]) for o in objects}
        restless = [
            "{namespace}/{name}".format(**item["metadata"])
            for item in [*filter(is_in_flight, pods), *(w for _, w in workloads if not is_seen(w))]
        ]
        if not restless and seen == last:
            return pods, workloads
        last = seen
        time.sleep(2 if restless else 1)
    raise TimeoutError(f"the cluster did not come to rest: {restless}")


def delete(kube, pod):
    meta = pod["metadata"]
    with contextlib.suppress(ApiError):
        path = f"/api/v1/namespaces/{meta['namespace']}/pods/{meta['name']}"
        kube.api("DELETE", path, {"preconditions": {"uid": meta["uid"]}})


def come_to_rest(kube):
    """An Ending for each (namespace, name). Pending pods are deleted and so made anew, in place of
    the scheduler's slow retry, until that changes nothing in their namespace."""
    before = {}
    while True:
        pods, workloads = look(kube)
        running = {}
        for pod in pods:
            own = running.setdefault(case_of(pod), set())
            own |= set() if refusal(pod) else {pod["metadata"]["uid"]}
        moved = {case for case, own in running.items() if before.get(case) != own}
        waiting = [pod for pod in pods if refusal(pod) and case_of(pod) in moved]
        if not waiting:
            break
        for pod in waiting:
            delete(kube, pod)
        before = running

    refusals = {}
    for pod in filter(refusal, pods):
        name = pod["metadata"]["namespace"], pod["metadata"].get("labels", {}).get("app")
        refusals.setdefault(name, []).append(refusal(pod))
    endings = {}
    for kind, item in workloads:
        name = item["metadata"]["namespace"], item["metadata"]["name"]
        endings[name] = Ending(
            is_done(kind, item), has_old_pods(kind, item), refusals.get(name, [])
        )
    return endings


def install(kube, outputs):
    """Applies the workloads of each List."""
    if workloads := [item for one in outputs for item in workloads_in(one)]:
        kube.apply(listed(workloads), "--server-side", "--force-conflicts")
    return come_to_rest(kube)


def uninstall(kube, namespaces):
    for namespace in namespaces:
        for plural in PLURALS.values():
            kube.api("DELETE", f"/apis/apps/v1/namespaces/{namespace}/{plural}")
    kube.wait("the pods to go", lambda: not kube.api("GET", "/api/v1/pods?limit=1")["items"], 600)


def drain(kube, pool, nodes):
    """Drains the nodes side by side. Returns those that keep a pod, however often kubectl asks."""

    def fails(node):
        options = ["--ignore-daemonsets", "--delete-emptydir-data", "--timeout=4s"]
        # On a busy machine, the time may be up before any budget has refused an eviction.
        for _ in range(10):
            done = kube.kubectl("drain", node, *options, check=False)
            if done.returncode == 0 or "disruption budget" in done.stderr:
                return done.returncode != 0
        raise AssertionError(done.stderr)

    def pods_on(node):
        pods = kube.api("GET", f"/api/v1/pods?fieldSelector=spec.nodeName={node}")["items"]
        return {pod["metadata"]["uid"] for pod in pods}

    stuck, left = set(), dict.fromkeys(nodes)
    while left:
        failed = [node for node, it in zip(left, pool.map(fails, left), strict=True) if it]
        come_to_rest(kube)
        now = {node: pods_on(node) for node in failed}
        stuck |= {node for node in failed if now[node] == left[node]}
        left = {node: pods for node, pods in now.items() if node not in stuck}
    return stuck


def uncordon(kube, nodes):
    for node in nodes:
        kube.api("PATCH", f"/api/v1/nodes/{node}", {"spec": {"unschedulable": False}})

    def is_open(node):
        taints = kube.api("GET", f"/api/v1/nodes/{node}")["spec"].get("taints", [])
        return all(it["key"] != "node.kubernetes.io/unschedulable" for it in taints)

    kube.wait("the nodes", lambda: all(map(is_open, nodes)))
    return come_to_rest(kube)
