"""The cases of testdata/operators/ before kube-scheduler, with pods as operators make them."""

import contextlib
import json
import shlex

import pytest
import yaml

from conftest import ROOT
from fakecluster import Node
from kube import Kube
from operators import reconcile, rollout_revision, typha
from stage import staged

ALLOW = [f"--allow={id}" for id in ("no-eligible-nodes", "too-few-nodes", "host-port-conflict")]


class Operated:
    """A case whose pods all run in a namespace of its own."""

    def __init__(self, kube, podplace, name):
        self.kube, self.podplace, self.namespace = kube, podplace, name
        self.folder = ROOT / "testdata/operators" / name
        _, inventory, *self.options = shlex.split((self.folder / "args").read_text())
        self.inventory = self.folder / inventory

    def set_up(self):
        for node in yaml.safe_load(self.inventory.read_text())["items"]:
            taints = [
                f"{it['key']}:{it['effect']}" for it in node.get("spec", {}).get("taints", [])
            ]
            self.kube.add_node(Node(node["metadata"]["name"], node["metadata"]["labels"], taints))
        self.kube.add_namespace(self.namespace)

    def tear_down(self):
        pods = f"/api/v1/namespaces/{self.namespace}/pods"
        self.kube.api("DELETE", f"/apis/apps/v1/namespaces/{self.namespace}/deployments")
        self.kube.api("DELETE", f"/apis/apps/v1/namespaces/{self.namespace}/replicasets")
        self.kube.wait("no pods", lambda: not self.kube.api("DELETE", pods)["items"])
        self.kube.api("DELETE", "/api/v1/nodes")

    def run(self, *args, check=True):
        policy = [arg for path in self.folder.glob("policy.yaml") for arg in ("-p", path)]
        files = ["-i", self.inventory, "-f", self.folder / "manifests.yaml", *policy]
        return self.podplace(*files, *self.options, *args, check=check)

    def source(self):
        return list(yaml.safe_load_all((self.folder / "manifests.yaml").read_text()))

    def forced(self):
        """What the guess would have made of it."""
        return self.placed("--role=infra", *ALLOW)

    def placed(self, *args):
        return list(yaml.safe_load_all(self.run(*args).stdout))

    def apply(self, made):
        listed = {"apiVersion": "v1", "kind": "List", "items": made}
        self.kube.apply(json.dumps(listed), "-n", self.namespace)

    def operate(self, items):
        self.apply([made for item in items for made in reconcile(item)])

    def cordon(self, node):
        """Waits for the taint, which a controller adds."""
        self.kube.kubectl("cordon", node)

        def taints():
            return self.kube.api("GET", f"/api/v1/nodes/{node}")["spec"].get("taints", [])

        self.kube.wait("the cordon", lambda: any("unschedulable" in t["key"] for t in taints()))

    def nodes(self):
        """Waits until all pods run."""
        self.kube.settle(self.namespace)
        return self.kube.spread(self.namespace)

    def stranded(self, pods=1):
        """Waits until the scheduler has turned down this many pods, and returns its reasons."""
        self.kube.wait("Pending pods", lambda: len(self.kube.pending(self.namespace)) >= pods, 30)
        return " ".join(self.kube.pending(self.namespace).values())


@pytest.fixture(scope="module")
def kube():
    with Kube() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def operated(kube, podplace):
    @contextlib.contextmanager
    def play(folder):
        case = Operated(kube, podplace, folder)
        case.set_up()
        try:
            yield case
        finally:
            case.tear_down()

    return play


@pytest.mark.parametrize(
    ("folder", "pods", "reason"),
    [
        ("operator-labels-incomplete", 3, "anti-affinity"),
        ("term-selects-nothing-known", 1, "anti-affinity"),
        ("reloader-host-port", 2, "free ports"),
        ("kibana-host-network", 1, "free ports"),
        ("prometheus-zone-shards", 2, "node affinity/selector"),
        ("prometheus-each-zone", 1, "node affinity/selector"),
    ],
)
def test_a_guess_that_would_strand_pods_is_taken_back(operated, folder, pods, reason):
    with operated(folder) as case:
        case.operate(case.forced())
        assert reason in case.stranded(pods)
        case.operate(case.placed())
        assert None not in case.nodes()


@pytest.mark.parametrize(
    ("folder", "reason"),
    [
        ("eck-zone-awareness", "node affinity/selector"),
        ("eck-zone-of-another-node-set", "node affinity/selector"),
        ("strimzi-rack", "node affinity/selector"),
        ("prometheus-each-zone-stated", "node affinity/selector"),
        ("ingresscontroller-stats-port", "free ports"),
        ("rook-too-few-nodes", "anti-affinity"),
        ("rook-mon-zones", "node affinity/selector"),
    ],
)
def test_what_is_refused_would_strand_a_pod(operated, folder, reason):
    with operated(folder) as case:
        assert case.run(check=False).returncode == 1
        case.operate(case.placed(*ALLOW))
        assert reason in case.stranded()


def test_zones_that_the_role_has_are_no_obstacle(operated):
    with operated("eck-zones-met") as case:
        case.operate(case.placed())
        assert case.nodes()["i3"] == 1


def test_the_registry_runs_while_a_node_is_cordoned(operated):
    with operated("registry-constraint") as case:
        case.cordon("i2")
        case.operate(case.placed())
        assert case.nodes() == {"i1": 3}


def test_typha_keeps_off_a_cordoned_node(operated):
    with operated("typha-tolerations") as case:
        case.operate(case.placed())
        assert case.nodes() == {"i1": 1, "i2": 1, "i3": 1}

        case.cordon("i3")
        case.kube.kubectl(
            "delete", "pods", "-n", case.namespace, "--field-selector=spec.nodeName=i3"
        )
        assert "unschedulable" in case.stranded()


@pytest.mark.parametrize(
    ("folder", "nodes"),
    [("typha-count-small", ["i1", "i2"]), ("typha-count-large", ["-", "i1", "i2", "i3"])],
)
def test_typha_is_refused_just_when_one_of_its_pods_has_no_node(kube, folder, nodes):
    with staged(kube, f"operators/{folder}") as stage:
        assert stage.is_accepted() == ("-" not in nodes)
        installation = yaml.safe_load(stage.podplace("--allow=too-few-nodes"))
        made = typha("default", installation["spec"], len(stage.get("nodes")))
        stage.apply(yaml.safe_dump_all(made))
        stage.comes_to_rest()
        assert stage.nodes_of() == nodes


def test_a_gateways_resource_moves_to_its_role(operated):
    with operated("gateway-cr-silent") as case:
        # Nothing keeps its own pods off the infra nodes, so by chance they could start there.
        case.cordon("i1")
        case.cordon("i2")
        case.operate(case.source())
        assert set(case.nodes()) <= {"w1", "w2", "w3"}
        case.kube.kubectl("uncordon", "i1", "i2")
        case.operate(case.placed())
        assert case.nodes() == {"i1": 1, "i2": 1}


def test_a_rollout_keeps_a_node_for_pods_that_avoid_its_stable_ones(operated):
    def promote(spec):
        case.apply([rollout_revision(spec, "preview", 2)])

    with operated("argo-anti-affinity") as case:
        (forced,), (placed,) = case.forced(), case.placed()
        case.apply([rollout_revision(forced["spec"], "stable", 2)])
        assert case.nodes() == {"i1": 1, "i2": 1}
        promote(forced["spec"])
        assert "anti-affinity" in case.stranded(2)
        promote(placed["spec"])
        assert set(case.nodes()) > {"i1", "i2"}


def test_a_canary_step_has_a_node_for_each_of_its_pods(operated):
    def first_step(item):
        """For setWeight 10 of 3 replicas, Argo keeps all stable pods if it may surge."""
        spec = item["spec"]
        stable = 2 if spec["strategy"]["canary"].get("maxSurge") == 0 else 3
        case.apply([rollout_revision(spec, "stable", stable)])
        case.kube.wait("the stable pods", lambda: len(running("stand-in=stable")) == stable)
        case.apply([rollout_revision(spec, "canary", 1)])

    def running(selector):
        return [node for node in case.kube.spread(case.namespace, selector).elements() if node]

    with operated("argo-canary-steps") as case:
        (surging,) = case.placed()
        del surging["spec"]["strategy"]["canary"]["maxSurge"]
        first_step(surging)
        assert "anti-affinity" in case.stranded()
        first_step(*case.placed())
        assert case.nodes() == {"i1": 1, "i2": 1, "i3": 1}
