"""The defaults and the policy of `podplace init`, on a real control plane with zones."""

import json
from collections import Counter

import pytest

from fakecluster import Node
from kube import CONTROL_PLANE, INFRA, Kube
from releases import documents, installable, releases, running, workload

ZONE = "topology.kubernetes.io/zone"
INFRA_ZONES = {"infra1": "a", "infra2": "a", "infra3": "b", "infra4": "c"}
WORKER_ZONES = {"app1": "a", "app2": "b", "app3": "c"}
INFRA_NODES, WORKERS = set(INFRA_ZONES), set(WORKER_ZONES)
ROLES = {"platform": "infra", "router": "router", "agent": "agent", "app": "worker"}


@pytest.fixture(scope="module")
def kube():
    nodes = [
        Node("cp1", {CONTROL_PLANE: "", ZONE: "a"}, [f"{CONTROL_PLANE}:NoSchedule"]),
        *(Node(n, {INFRA: "", ZONE: z}, [f"{INFRA}:NoSchedule"]) for n, z in INFRA_ZONES.items()),
        *(Node(name, {ZONE: zone}) for name, zone in WORKER_ZONES.items()),
    ]
    with Kube(nodes) as cluster:
        disk = {"ephemeral-storage": "100Gi"}
        for node in nodes:
            status = {"capacity": disk, "allocatable": disk}
            cluster.api("PATCH", f"/api/v1/nodes/{node.name}/status", {"status": status})
        yield cluster


@pytest.fixture(scope="module")
def options(kube, podplace, tmp_path_factory):
    """The nodes, and the policy that `init` prints for them."""
    folder = tmp_path_factory.mktemp("init")
    nodes, policy = kube.node_list(folder / "nodes.json"), folder / "policy.yaml"
    policy.write_text(podplace("init", "-i", nodes).stdout)
    return ["-i", nodes, "-p", policy]


def explain(podplace, options, namespace, text):
    """What podplace says of each workload, by Kind/name, and the findings."""
    done = podplace("explain", "-o", "json", *options, "-n", namespace, stdin=text)
    report = json.loads(done.stdout)
    return {f"{it['kind']}/{it['name']}": it for it in report["workloads"]}, report["findings"]


def moved(value, namespace):
    """The same objects in another namespace, with their references to each other."""
    if isinstance(value, list):
        return [moved(item, namespace) for item in value]
    if isinstance(value, dict):
        return {k: namespace if k == "namespace" else moved(v, namespace) for k, v in value.items()}
    return value


@pytest.mark.parametrize("elsewhere", [None, "team-a"])
def test_each_class_gets_its_role(podplace, options, elsewhere):
    nodes_alone = options[:2]
    total, wrong = Counter(), {name: [] for name in ROLES}
    for namespace, text, classes in releases():
        stream = text
        if elsewhere:
            stream = "\n".join(map(json.dumps, moved(documents(text), elsewhere)))
        placed, _ = explain(podplace, nodes_alone, elsewhere or namespace, stream)
        for name, wanted in classes.items():
            total[wanted] += 1
            is_bootstrap = wanted in ("platform", "agent") and "bootstrap" in placed[name]["reason"]
            if placed[name]["role"] != ("none" if is_bootstrap else ROLES[wanted]):
                wrong[wanted].append(f"{namespace}: {name}")
    print({name: f"{total[name] - len(wrong[name])} of {total[name]}" for name in ROLES})
    for name, share in {"router": 0, "app": 0, "platform": 0.05, "agent": 0.1}.items():
        assert len(wrong[name]) <= share * total[name], wrong[name]


def deploy(kube, podplace, options, namespace, item):
    done = podplace(*options, "-n", namespace, stdin=json.dumps(item))
    kube.apply(done.stdout, "-n", namespace)
    return done


def test_replicas_reach_every_zone(kube, podplace, options):
    kube.add_namespace("zones")
    # With these two busy, the scheduler would rather put two pods in zone a.
    for node in ("infra3", "infra4"):
        kube.load(node, 4)
    for revision in (1, 2, 3):
        item = workload("certs", "cert-manager", revision=revision, replicas=3)
        deploy(kube, podplace, options, "zones", item)
        kube.settle("zones")
        assert sorted(INFRA_ZONES[node] for node in kube.spread("zones").elements()) == list("abc")
    kube.kubectl("delete", "pods", "--all", "-n", "kube-system")


def test_a_counted_router_has_a_pod_on_each_node_after_a_rolling_drain(kube, podplace, options):
    kube.add_namespace("rolling")
    nodes = sorted(INFRA_NODES - {"infra2"})
    three = ["--infra-selector", f"{INFRA},kubernetes.io/hostname!=infra2"]
    deploy(kube, podplace, [*options[:2], *three], "rolling", workload("edge", "traefik"))
    kube.settle("rolling")
    for node in nodes:
        kube.kubectl("drain", node, "--pod-selector", "app.kubernetes.io/name=traefik")
        kube.wait("the evicted pod's successor", lambda: kube.pending("rolling"))
        kube.kubectl("uncordon", node)
        kube.settle("rolling")
    assert kube.spread("rolling") == Counter(nodes)
    kube.kubectl("delete", "deployments", "--all", "-n", "rolling")


def test_by_even_a_router_updates_while_one_of_its_nodes_is_drained(
    kube, podplace, options, tmp_path
):
    even = tmp_path / "even.yaml"
    even.write_text("roles: {router: {spread: {by: even}}}")
    options = [*options, "-p", even]
    kube.add_namespace("drained")
    deploy(kube, podplace, options, "drained", workload("edge", "traefik"))
    kube.settle("drained")
    assert kube.spread("drained") == Counter(INFRA_NODES)
    try:
        kube.kubectl("drain", "infra1", "--pod-selector", "app.kubernetes.io/name=traefik")
        deploy(kube, podplace, options, "drained", workload("edge", "traefik", revision=2))
        kube.settle("drained")
        assert set(kube.spread("drained")) == INFRA_NODES - {"infra1"}
        assert sorted(kube.spread("drained").values()) == [1, 1, 2]
    finally:
        kube.kubectl("uncordon", "infra1")


def test_releases_install_on_the_nodes_of_their_class(kube, podplace, options):
    objects, allowed = [], {}
    for namespace, text, classes in releases():
        placed, findings = explain(podplace, options, namespace, text)
        with_volumes = {it["object"] for it in findings if it["id"] == "has-volumes"}
        output = podplace(*options, "-n", namespace, stdin=text).stdout
        for item in installable(namespace, output):
            objects.append(item)
            kind, metadata = item["kind"], item["metadata"]
            name = classes.get(key := f"{kind}/{metadata['name']}")
            if name and item["spec"].get("replicas") != 0:
                own = f"{kind} {metadata['namespace']}/{metadata['name']}"
                is_free = placed[key]["role"] == "none" or own in with_volumes
                allowed[own] = None if is_free and name == "platform" else name
    kube.apply("\n".join(map(json.dumps, objects)), "--server-side")

    def is_installed():
        return running(kube).keys() >= allowed.keys()

    try:
        kube.wait("the releases", is_installed, timeout=180)
    except TimeoutError:
        raise AssertionError(allowed.keys() - running(kube).keys()) from None
    nodes = running(kube)
    print(Counter(allowed.values()))
    for own, name in allowed.items():
        if own == "DaemonSet longhorn-system/longhorn-manager":
            # Its own pods would not follow: they take their tolerations from a setting.
            assert nodes[own] == WORKERS
        elif name == "agent":
            assert nodes[own] >= INFRA_NODES | WORKERS, own
        elif name:
            assert nodes[own] <= (WORKERS if name == "app" else INFRA_NODES), own
