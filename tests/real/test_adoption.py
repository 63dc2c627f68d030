"""A whole platform meets podplace: once while it runs already, and once as it is installed."""

import json
import re
import subprocess
from collections import Counter, defaultdict

import pytest
import yaml

from fakecluster import Node
from kube import CONTROL_PLANE, INFRA, Kube, owner_of
from releases import documents, installable, releases, running
from rest import refusal

ZONE = "topology.kubernetes.io/zone"
SIZE = {"cpu": "64", "memory": "256Gi", "ephemeral-storage": "500Gi"}
WORKERS = [Node(f"app-{zone}", {ZONE: zone}, size=SIZE) for zone in "abc"]
INFRA_NODES = [
    Node(f"infra-{zone}", {ZONE: zone, INFRA: ""}, [f"{INFRA}:NoSchedule"], SIZE) for zone in "abc"
]
DEFAULT_CLASS = {
    "apiVersion": "storage.k8s.io/v1",
    "kind": "StorageClass",
    "metadata": {
        "name": "local",
        "annotations": {"storageclass.kubernetes.io/is-default-class": "true"},
    },
    "provisioner": "example.test/local",
    "volumeBindingMode": "WaitForFirstConsumer",
}


class Platform:
    def __init__(self, kube, podplace, folder):
        self.kube, self.podplace, self.folder = kube, podplace, folder
        self.releases = list(releases())
        self.classes = {}
        self.provisioned = set()
        for namespace, text, classes in self.releases:
            for item in installable(namespace, text):
                name = classes.get(f"{item['kind']}/{item['metadata']['name']}")
                if name and item["spec"].get("replicas") != 0:
                    self.classes["{kind} {namespace}/{name}".format(**item, **item["metadata"])] = (
                        name
                    )
        kube.apply(json.dumps(DEFAULT_CLASS))

    def install(self, streams):
        """Applies each namespace's stream, and waits until all of its pods are new and ready."""
        objects = [it for pair in streams for it in installable(*pair, with_claims=True)]
        self.kube.apply("\n".join(map(json.dumps, objects)), "--server-side", "--force-conflicts")
        try:
            self.kube.wait("the releases", lambda: not self.provision() and not self.restless(), 60)
        except TimeoutError:
            pods = self.kube.api("GET", "/api/v1/pods?fieldSelector=status.phase=Pending")["items"]
            waiting = {owner_of(pod): refusal(pod) for pod in pods}
            raise AssertionError(f"{self.restless()}: {waiting}") from None

    def provision(self):
        """Makes a volume on the node that the scheduler has chosen for each waiting claim."""
        for claim in self.kube.api("GET", "/api/v1/persistentvolumeclaims")["items"]:
            meta, spec = claim["metadata"], claim["spec"]
            node = meta.get("annotations", {}).get("volume.kubernetes.io/selected-node")
            if node and meta["uid"] not in self.provisioned:
                self.provisioned.add(meta["uid"])
                here = {"key": "kubernetes.io/hostname", "operator": "In", "values": [node]}
                volume = {key: spec[key] for key in ("accessModes", "storageClassName")} | {
                    "capacity": spec["resources"]["requests"],
                    "local": {"path": "/data"},
                    "claimRef": {key: meta[key] for key in ("namespace", "name", "uid")},
                    "nodeAffinity": {
                        "required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}
                    },
                }
                body = {"metadata": {"name": meta["uid"]}, "spec": volume}
                self.kube.api("POST", "/api/v1/persistentvolumes", body)

    def restless(self):
        found = []
        for kind in ("Deployment", "StatefulSet", "DaemonSet"):
            for item in self.kube.api("GET", f"/apis/apps/v1/{kind.lower()}s")["items"]:
                spec, status = item["spec"], item["status"]
                wanted = spec.get("replicas", status.get("desiredNumberScheduled"))
                counts = ["replicas", "readyReplicas", "updatedReplicas"]
                if kind == "DaemonSet":
                    counts = ["currentNumberScheduled", "numberReady", "updatedNumberScheduled"]
                if spec.get("updateStrategy", {}).get("type") == "OnDelete":
                    counts.pop()
                is_seen = status.get("observedGeneration") == item["metadata"]["generation"]
                if not is_seen or any(status.get(count, 0) != wanted for count in counts):
                    found.append("{} {namespace}/{name}".format(kind, **item["metadata"]))
        return [own for own in found if own in self.classes]

    def snapshot(self):
        text = self.podplace("snapshot", "--strict", "--kubeconfig", self.kube.kubeconfig).stdout
        (self.folder / "cluster.json").write_text(text)

    def place(self, namespace, text, rules=()):
        """The placed stream, or nothing if it is refused; and the findings."""
        cluster, policy, report = (
            self.folder / f"{it}.json" for it in ("cluster", "policy", "report")
        )
        policy.write_text(json.dumps({"rules": list(rules)}))
        options = ["-i", cluster, "-p", policy, "-n", namespace, "--report", report]
        done = self.podplace(*options, stdin=text, check=False)
        assert done.returncode in (0, 1), done.stderr
        return done.stdout, json.loads(report.read_text())["findings"]

    def upgrade(self, chosen):
        """Returns the findings for each of the releases."""
        self.snapshot()
        runs = [(namespace, *self.place(namespace, text)) for namespace, text, _ in chosen]
        assert [found for _, output, found in runs if not output] == []
        self.install((namespace, output) for namespace, output, _ in runs)
        return [findings for *_, findings in runs]

    def pods(self):
        """The node of each pod, by its workload and its id."""
        found = defaultdict(dict)
        for pod in self.kube.api("GET", "/api/v1/pods")["items"]:
            found[owner_of(pod)][pod["metadata"]["uid"]] = pod["spec"].get("nodeName")
        return found

    def on_infra(self):
        return {
            own for own, nodes in running(self.kube).items() if all("infra" in it for it in nodes)
        }


def went_down(events):
    """The workloads that had a ready pod, and then none."""
    ready, down = defaultdict(set), set()
    for line in events.splitlines()[:-1]:
        event = json.loads(line)
        pod, own = event["object"], ready[owner_of(event["object"])]
        is_going = event["type"] == "DELETED" or "deletionTimestamp" in pod["metadata"]
        if pod["status"]["phase"] == "Running" and not is_going:
            own.add(pod["metadata"]["uid"])
        elif pod["metadata"]["uid"] in own:
            own.remove(pod["metadata"]["uid"])
            down |= set() if own else {owner_of(pod)}
    return down


@pytest.fixture
def platform(podplace, tmp_path):
    control_plane = Node(
        "cp", {CONTROL_PLANE: "", ZONE: "a"}, [f"{CONTROL_PLANE}:NoSchedule"], SIZE
    )
    with Kube([control_plane, *WORKERS]) as kube:
        yield Platform(kube, podplace, tmp_path)


def test_a_running_platform_moves_to_new_infra_nodes_unharmed(platform, tmp_path):
    kube = platform.kube
    platform.install((namespace, text) for namespace, text, _ in platform.releases)
    before = platform.pods()
    for node in INFRA_NODES:
        kube.add_node(node)
    path = "/api/v1/pods?watch=1&resourceVersion=0"
    watch = ["kubectl", "--kubeconfig", kube.kubeconfig, "get", "--raw", path]
    with (tmp_path / "events").open("w") as log, subprocess.Popen(watch, stdout=log) as watcher:
        try:
            platform.upgrade([it for it in platform.releases if "agent" in it[2].values()])
            findings = platform.upgrade(platform.releases)
        finally:
            watcher.terminate()
    events = (tmp_path / "events").read_text()
    assert '"DELETED"' in events
    assert went_down(events) == set()

    after = platform.pods()
    for own, old in before.items():
        is_restarted = not old.keys() <= after[own].keys()
        has_moved = set(old.values()).isdisjoint(after[own].values())
        was_piled_up = len(set(old.values())) < len(old)
        assert not is_restarted or has_moved or was_piled_up or own.startswith("DaemonSet"), own

    notes = [it for found in findings for it in found]
    tied = {it["object"]: it for it in notes if it["id"] == "tied"}
    others = {it["object"] for it in notes if it["id"] in ("own-placement-kept", "skipped")}
    deployments = {own for own, name in platform.classes.items() if name == "platform"}
    deployments = {own for own in deployments if own.startswith("Deployment")}
    moved = deployments & platform.on_infra()
    ties = Counter(re.search("tied by ([^:]+)", it["message"])[1] for it in tied.values())
    print(f"{len(moved)} of {len(deployments)} platform Deployments have moved; ties: {ties}")
    print(f"left for another reason: {sorted(deployments - moved - tied.keys())}")
    assert len(moved) >= len(deployments) / 2, [it["message"] for it in tied.values()]
    unknown = deployments - moved - tied.keys() - others
    assert len(unknown) <= len(deployments) / 20, unknown

    rules = {
        own: yaml.safe_load(re.search(r"add the rule (\{.*\})", note["message"])[1])
        for own, note in tied.items()
    }
    platform.snapshot()
    streams, refused = [], set()
    for (namespace, text, _), found in zip(platform.releases, findings, strict=True):
        if own := {it["object"] for it in found if it["id"] == "tied"}:
            output, found = platform.place(namespace, text, [rules[it] for it in own])
            if not output:
                refused |= {it["object"] for it in found if it["severity"] == "error"}
                output, _ = platform.place(namespace, text, [rules[it] for it in own - refused])
            assert output, namespace
            streams.append((namespace, output))
    if streams:
        platform.install(streams)
    wanted = {own for own, rule in rules.items() if rule["role"] in ("infra", "router")}
    wanted &= platform.classes.keys()
    print(f"with their rules, {len(wanted - refused)} follow and {len(refused)} are refused")
    assert wanted - refused <= platform.on_infra()


def test_a_new_platform_goes_where_it_belongs_with_its_claims(platform):
    for node in INFRA_NODES:
        platform.kube.add_node(node)
    findings = platform.upgrade(platform.releases)
    warnings = [[it["message"] for it in found if it["severity"] != "note"] for found in findings]
    warnings = [it for it in warnings if it]
    on_infra, nodes = platform.on_infra(), running(platform.kube)
    assert {name for own, name in platform.classes.items() if own in on_infra} == {
        "platform",
        "router",
    }
    assert not [
        own
        for own, name in platform.classes.items()
        if name == "app" and "infra" in str(nodes[own])
    ]

    has_no_role = {it["object"] for found in findings for it in found if it["id"] == "skipped"}
    wanted = {own for own, name in platform.classes.items() if name in ("platform", "router")}
    missing = wanted - on_infra - has_no_role
    print(f"{len(wanted & on_infra)} of {len(wanted)} on the infra nodes; not: {sorted(missing)}")
    print(f"{len(warnings)} of {len(findings)} releases have a warning: {warnings}")
    assert len(missing) <= len(wanted) / 20
    assert len(warnings) < len(findings) / 10


def as_helm_installs(name, namespace, text):
    """Without webhooks and custom objects, for which nothing here would answer."""
    kinds = ("Service", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding", "IngressClass")
    objects = installable(namespace, text, with_claims=True)
    for item in documents(text):
        if item["kind"] in (*kinds, "PodDisruptionBudget"):
            if not item["kind"].startswith(("Cluster", "IngressClass")):
                item["metadata"].setdefault("namespace", namespace)
            objects.append(item)
    owner = {"meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace}
    for item in objects:
        item["metadata"]["annotations"] = (item["metadata"].get("annotations") or {}) | owner
    return objects


def test_upgrades_in_the_order_of_the_plan_do_what_it_says(platform, podplace):
    kube, cluster = platform.kube, ["--kubeconfig", platform.kube.kubeconfig]
    streams = {
        f"r{at}": (
            namespace,
            "\n---\n".join(map(json.dumps, as_helm_installs(f"r{at}", namespace, text))),
        )
        for at, (namespace, text, _) in enumerate(platform.releases)
    }
    platform.install(streams.values())
    for _, stream in streams.values():
        kube.kubectl(
            "apply", "--server-side", "--force-conflicts", "-f", "-", stdin=stream, check=False
        )
    for node in INFRA_NODES:
        kube.add_node(node)
    platform.install(streams.values())

    def plan():
        done = podplace("plan", *cluster, "-o", "json", check=False)
        assert done.returncode in (0, 1), done.stderr
        releases = json.loads(done.stdout)["releases"]
        return [
            it for it in releases if {w["action"] for w in it["workloads"]} & {"move", "change"}
        ]

    upgrades, moves = plan(), 0
    for upgrade in upgrades:
        namespace, stream = streams[upgrade["name"]]
        before = platform.pods()
        platform.install([(namespace, podplace(*cluster, "-n", namespace, stdin=stream).stdout)])
        after, said = platform.pods(), {it["object"]: it for it in upgrade["workloads"]}
        for own, old in before.items():
            step = said.get(own, {"action": "keep", "restarts": 0})
            assert len(old.keys() - after[own].keys()) == step["restarts"], (own, step)
            if not own.startswith("DaemonSet") and step.get("role") in ("infra", "router"):
                is_on_infra = all("infra" in node for node in after[own].values())
                assert step["action"] != "move" or is_on_infra, (own, step)
                assert step["action"] != "hold" or not is_on_infra, (own, step)
            moves += step["action"] == "move"
    print(f"{len(upgrades)} upgrades have moved {moves} workloads")
    assert moves > 0
    assert plan() == []

    before = platform.pods()
    platform.upgrade(
        [(namespace, stream, None) for namespace, stream in streams.values() if stream]
    )
    assert platform.pods() == before
