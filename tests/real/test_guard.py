"""`export guard` on a real API server, with no flags."""

import json

import pytest
import yaml

from admission import NODES, install, pod, pod_of, workload
from kube import CONTROL_PLANE, INFRA, Kube

POLICY = {
    "roles": {"gpu": {"selector": "pool=gpu", "dedicated": True}},
    "rules": [
        {"match": {"namespace": "tenant-*"}, "role": "worker"},
        {"match": {"namespace": "shop", "name": "edge-*"}, "role": "router"},
        {"match": {"namespace": "shop", "name": "train"}, "role": "gpu"},
        {"match": {"namespace": "shop", "name": "follower"}, "role": "agent"},
        {"match": {"namespace": "shop", "name": "legacy"}, "role": "none"},
    ],
}
BY_KEY = [{"key": INFRA, "operator": "Exists", "effect": "NoSchedule"}]
EVERYTHING = [{"operator": "Exists"}]
KINDS = ["Deployment", "StatefulSet", "Job", "CronJob", "Pod"]


@pytest.fixture(scope="module")
def kube():
    with Kube(NODES) as cluster:
        for name in ("shop", "monitoring", "kube-extra", "tenant-a"):
            cluster.add_namespace(name)
        yield cluster


@pytest.fixture
def guard(kube, podplace, tmp_path):
    (tmp_path / "policy.yaml").write_text(yaml.safe_dump(POLICY))
    options = ["-i", kube.node_list(tmp_path / "nodes.json"), "-p", tmp_path / "policy.yaml"]

    def run(*flags):
        install(kube, podplace("export", "guard", *options, *flags).stdout)
        return options

    return run


def verdict(kube, item, *command):
    command = command or ("create", "--dry-run=server")
    done = kube.kubectl(*command, "-f", "-", stdin=json.dumps(item), check=False)
    if "tolerates the taint" not in done.stderr:
        assert done.returncode == 0, done.stderr
        return "passes"
    return "warns" if done.returncode == 0 else "denies"


def test_it_warns_whoever_applies_a_workload(kube, guard):
    guard()
    for kind in KINDS:
        assert verdict(kube, workload(kind, "web", "shop", tolerations=BY_KEY)) == "warns", kind
        assert verdict(kube, workload(kind, "edge-1", "shop", tolerations=BY_KEY)) == "passes", kind


def test_it_denies_just_the_tolerations_that_reach_a_dedicated_node(kube, guard):
    guard("--enforce")
    for toleration, expected in [
        (BY_KEY[0], "denies"),
        ({"key": INFRA}, "denies"),
        ({"key": INFRA, "operator": "Equal", "value": ""}, "denies"),
        ({"key": "pool", "value": "gpu"}, "denies"),
        ({"operator": "Exists"}, "denies"),
        ({"operator": "Exists", "effect": "NoSchedule"}, "denies"),
        ({"operator": "Exists", "effect": "NoExecute"}, "passes"),
        ({"key": "pool", "value": "other"}, "passes"),
        ({"key": CONTROL_PLANE, "operator": "Exists"}, "passes"),
    ]:
        assert verdict(kube, pod("shop", tolerations=[toleration])) == expected, toleration


def test_who_is_exempt(kube, guard):
    guard("--enforce")
    mirror = pod(
        "shop", tolerations=EVERYTHING, nodeName="infra1", automountServiceAccountToken=False
    )
    mirror["metadata"]["annotations"] = {"kubernetes.io/config.mirror": "1"}

    def of(name, namespace="shop", kind="Deployment", tolerations=BY_KEY, **more):
        return workload(kind, name, namespace, tolerations=tolerations, **more)

    for item, expected in [
        (of("web"), "denies"),
        (of("web", annotations={"podplace/role": "infra"}), "denies"),
        (of("legacy"), "denies"),
        (of("train"), "denies"),
        (of("edge-1", tolerations=EVERYTHING), "denies"),
        (of("edge-1", kind="CronJob"), "passes"),
        (of("follower", tolerations=EVERYTHING), "passes"),
        (of("web", kind="DaemonSet", tolerations=EVERYTHING), "passes"),
        (of("web", "kube-extra"), "passes"),
        (of("web", "monitoring"), "passes"),
        (of("web", labels={"app.kubernetes.io/name": "cert-manager"}), "passes"),
        (of("web", labels={"app.kubernetes.io/name": "karpenter"}), "passes"),
        (mirror, "passes"),
    ]:
        assert (verdict(kube, item), verdict(kube, pod_of(item))) == (expected, expected), item


def test_what_the_manual_says_is_a_boundary_and_what_is_not(kube, guard):
    guard("--enforce")
    component = {"app.kubernetes.io/name": "cert-manager"}
    daemon = workload("DaemonSet", "web", "tenant-a", tolerations=BY_KEY)
    for item, expected in [
        (pod("shop", labels=component, tolerations=BY_KEY), "passes"),
        (pod("tenant-a", labels=component, tolerations=BY_KEY), "denies"),
        (pod("tenant-a", annotations={"podplace/role": "infra"}, tolerations=BY_KEY), "denies"),
        (pod("tenant-a", nodeName="infra1"), "passes"),
        (daemon, "passes"),
        # This DaemonSet does not exist.
        (pod_of(daemon), "passes"),
    ]:
        assert verdict(kube, item) == expected, item


def test_what_podplace_places_by_its_rules_runs(kube, podplace, guard):
    options = guard("--enforce")
    items = [
        workload("Deployment", name, "shop") for name in ("edge-1", "train", "follower", "web")
    ]
    kube.apply(podplace(*options, stdin=yaml.safe_dump_all(items)).stdout)
    kube.settle("shop")
    assert set(kube.spread("shop", "test=edge-1")) == {"infra1", "infra2"}


def test_an_update_is_judged_by_what_it_adds(kube, guard):
    guard()
    old = [workload(kind, "old", "shop", tolerations=BY_KEY) for kind in ("Pod", "Deployment")]
    kube.apply(yaml.safe_dump_all([*old, pod("shop", "plain")]))
    guard("--enforce")
    kube.kubectl("label", "-n", "shop", "pod/old", "deployment/old", "seen=yes")
    add = [{"op": "add", "path": "/spec/tolerations/-", "value": BY_KEY[0]}]
    for command in [
        ("patch", "pod/plain", "--type=json", "-p", json.dumps(add)),
        ("set", "image", "deployment/old", "main=new"),
    ]:
        done = kube.kubectl(*command, "-n", "shop", check=False)
        assert done.returncode and "tolerates the taint" in done.stderr

    kube.kubectl("scale", "-n", "shop", "deployment/old", "--replicas=2")
    path = "/apis/apps/v1/namespaces/shop/deployments/old"
    kube.wait("a ReplicaFailure", lambda: "tolerates the taint" in str(kube.api("GET", path)))
