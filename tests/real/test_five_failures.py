"""Each of the five failures happens without podplace and not with it, and audit tells which."""

import contextlib
import json
from pathlib import Path

import pytest

from fakecluster import Node
from kube import Kube

CASES = Path(__file__).resolve().parents[2] / "testdata/cases"
ES = ["es-data-a", "es-data-b", "es-data-c"]
ONE_AN_INFRA_NODE = {"infra1": 1, "infra2": 1, "infra3": 1}
CORDONED = {("nodes-unavailable", None)}


class Case:
    """A folder of testdata/cases, on a cluster with the nodes of its inventory."""

    def __init__(self, podplace, folder):
        self.podplace = podplace
        self.inventory = next(p for p in folder.iterdir() if p.stem in ("hosts", "nodes"))
        self.manifests = (folder / "manifests.yaml").read_text()
        listing = podplace("nodes", "-i", self.inventory, "-o", "json")
        self.nodes = json.loads(listing.stdout)["nodes"]
        taint = "{key}={value}:{effect}".format_map
        self.kube = Kube(
            Node(name, node["labels"], [taint(t) for t in node["taints"]])
            for name, node in self.nodes.items()
        )

    def placed(self, *args):
        return self.podplace("-i", self.inventory, *args, stdin=self.manifests).stdout

    def attract(self, *favourites):
        """Loads all other nodes, so that the scheduler prefers these."""
        for name in self.nodes.keys() - favourites:
            self.kube.load(name, 5)

    def audit(self, *args, kinds="nodes,all,apiservices"):
        """The id and the object of each warning."""
        dump = self.kube.kubectl("get", kinds, "-A", "-o", "json").stdout
        done = self.podplace("audit", "-o", "json", *args, stdin=dump, check=False)
        assert done.stdout, done.stderr
        findings = json.loads(done.stdout)["findings"]
        found = {(f["id"], f["object"]) for f in findings if f["severity"] != "note"}
        assert done.returncode == (1 if found else 0)
        return found

    def audits(self, *args):
        """What audit finds with the inventory, which nodes and pods alone must show too."""
        found = self.audit("-i", self.inventory, *args)
        assert self.audit("-i", self.inventory, *args, kinds="nodes,pods") == found
        return found


@pytest.fixture
def start(podplace):
    with contextlib.ExitStack() as stack:

        def start(name, *namespaces):
            case = Case(podplace, CASES / name)
            kube = stack.enter_context(case.kube)
            for node, facts in case.nodes.items():
                if not facts["schedulable"]:
                    kube.kubectl("cordon", node)
            for namespace in namespaces:
                kube.add_namespace(namespace)
            account = "/api/v1/namespaces/kube-system/serviceaccounts/default"
            kube.wait("kube-system", lambda: kube.api("GET", account))
            return case, kube

        yield start


def test_controller(start):
    case, kube = start("controller")

    def node():
        def nodes():
            return kube.spread("kube-system", "k8s-app=calico-kube-controllers")

        # After an eviction, the Deployment's status may still tell of the old pod.
        kube.wait("a scheduled pod", lambda: nodes().total() == 1 and None not in nodes())
        kube.settle("kube-system")
        [only] = nodes()
        return only

    def lock(name):
        kube.kubectl("drain", name, "--pod-selector=k8s-app=calico-kube-controllers")

    case.attract("controller-0")
    kube.load("controller-1", 2)
    kube.apply(case.manifests)
    assert node() == "controller-0"
    assert case.audit() == set()
    lock("controller-0")
    assert node() in ("compute-0", "compute-1")
    failure = {("wrong-node", "Deployment kube-system/calico-kube-controllers")}
    assert case.audit() == case.audits() == failure | CORDONED

    kube.kubectl("uncordon", "controller-0")
    kube.apply(case.placed())
    kube.settle("kube-system")
    first = node()
    lock(first)
    assert {first, node()} == {"controller-0", "controller-1"}
    assert case.audit() == case.audits() == CORDONED


def test_user_pods(start):
    case, kube = start("user-pods", "store")

    def install(manifests):
        """The nodes of all pods but the agents."""
        kube.apply(manifests)
        # Named as the CronJob would name it.
        kube.kubectl("-n", "store", "create", "job", "invoices-29000000", "--from=cronjob/invoices")
        kube.settle("store")
        kube.wait("6 replicas, 2 pods, 4 agents", lambda: kube.spread("store").total() == 12)
        kube.wait("their nodes", lambda: None not in kube.spread("store"))
        assert kube.spread("store", "app=log-agent") == dict.fromkeys(case.nodes, 1)
        return kube.spread("store", "app!=log-agent")

    case.attract("infra1")
    assert install(case.manifests)["infra1"] >= 3
    workloads = ["Deployment store/shop", "CronJob store/invoices", "Pod store/scratch"]
    assert case.audit() == case.audits() == {("wrong-node", name) for name in workloads}

    doomed = ["pod/scratch", "job/invoices-29000000"]
    kube.kubectl("-n", "store", "delete", "--cascade=foreground", *doomed)
    assert "infra1" not in install(case.placed())
    assert case.audit() == case.audits() == set()


def test_router(start):
    case, kube = start("router")
    kube.apply(case.manifests)
    kube.settle("default")
    assert kube.spread("default") == {f"infra{n}": 1 for n in (1, 2, 3, 4)}
    router = "Deployment default/router"
    assert case.audits() == {("wrong-node", router), ("router-count", router)}

    kube.apply(case.placed())
    kube.settle("default")
    assert kube.spread("default") == {"edge1": 1, "edge2": 1}

    kube.apply(case.placed().replace("haproxy-router:1", "haproxy-router:2"))
    kube.settle("default")
    images = {pod["spec"]["containers"][0]["image"] for pod in kube.pods("default")}
    assert images == {"example.com/haproxy-router:2"}
    assert kube.spread("default") == {"edge1": 1, "edge2": 1}
    assert case.audits() == set()
    # Only the inventory says that the master is meant to be cordoned.
    assert case.audit("--router-selector=region=edge,zone=router") == CORDONED


def test_apiservice(start):
    case, kube = start("apiservice")
    case.attract("app1", "app2", "app3")
    kube.apply(case.manifests)
    kube.settle("usage")
    assert set(kube.spread("usage")) <= {"app1", "app2", "app3"}
    failure = {("wrong-node", "Deployment usage/usage-api")}
    assert case.audit() == case.audit("-i", case.inventory) == failure

    kube.apply(case.placed())
    kube.settle("usage")
    backends = kube.spread("usage", "tier=api")
    assert len(backends) == 2
    assert set(backends) <= set(ONE_AN_INFRA_NODE)
    assert set(kube.spread("usage", "tier=web")) <= {"app1", "app2", "app3"}
    assert case.audit() == case.audit("-i", case.inventory) == set()


@pytest.mark.parametrize(
    "policy",
    [[], ["-p", CASES / "spread-host-port/policy.yaml"]],
    ids=["anti-affinity", "host-port"],
)
def test_spread(start, policy):
    case, kube = start("spread", "logging")
    case.attract("infra1")
    kube.apply(case.manifests)
    kube.settle("logging")
    kube.settle("default")
    assert kube.spread("logging") == {"infra1": 3}
    # Where the registry's pods go is not certain.
    of_logging = {found for found in case.audits(*policy) if "logging/" in found[1]}
    # With a host port on each of the three nodes, no later update would have a spare one.
    refusals = {("update-has-downtime", f"Deployment logging/{name}") for name in ES if policy}
    assert of_logging == {("piled-up", "Deployment logging/es-data-a"), *refusals}

    kube.apply(case.placed(*policy))
    kube.settle("logging")
    kube.settle("default")
    assert kube.spread("logging") == kube.spread("default") == ONE_AN_INFRA_NODE
    ports = [port for pod in kube.pods("logging") for port in pod["spec"]["containers"][0]["ports"]]
    assert len({port["hostPort"] for port in ports if "hostPort" in port}) == (1 if policy else 0)

    for name in ES:
        [before] = kube.pods("logging", f"deployment={name}")
        kube.kubectl("-n", "logging", "rollout", "restart", f"deployment/{name}")
        kube.settle("logging")
        [after] = kube.pods("logging", f"deployment={name}")
        assert after["metadata"]["uid"] != before["metadata"]["uid"]
        assert kube.spread("logging") == ONE_AN_INFRA_NODE
    assert case.audit(*policy) == case.audits(*policy) == set()
