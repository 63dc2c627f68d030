"""Audit is quiet on a healthy cluster, and speaks up as one thing after another goes wrong."""

import json

import pytest

from kube import INFRA, Kube, kubeadm_nodes
from stage import TESTDATA

ROUTER = (TESTDATA / "upgrades/router-node-drained/manifests.yaml").read_text()
WEB = ROUTER.replace("door", "web").replace("podplace/role: router", "team: shop")


@pytest.fixture(scope="module")
def kube():
    with Kube(kubeadm_nodes()) as cluster:
        cluster.add_namespace("shop")
        yield cluster


def test_each_trouble_is_a_warning(kube, podplace, tmp_path):
    def warnings():
        snapshot = podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout
        done = podplace("audit", "-o", "json", stdin=snapshot, check=False)
        found = [f for f in json.loads(done.stdout)["findings"] if f["severity"] != "note"]
        assert done.returncode == bool(found)
        return {(f["id"], f["object"]) for f in found}

    def add_pod(name, **spec):
        pod = {"metadata": {"name": name}, "spec": {"containers": [{"name": "a", "image": "a"}]}}
        kube.api("POST", "/api/v1/namespaces/shop/pods", pod | {"spec": pod["spec"] | spec})

    nodes = kube.node_list(tmp_path / "nodes.json")
    placed = podplace("--strict", "-i", nodes, stdin=f"{ROUTER}---\n{WEB}").stdout
    kube.apply(placed)
    kube.settle("shop")
    assert warnings() == set()

    add_pod("stray", nodeSelector={INFRA: ""})
    kube.wait("the stray pod", lambda: None not in kube.spread("shop"))
    expected = {("wrong-node", "Pod shop/stray")}
    assert warnings() == expected

    add_pod("picky", nodeSelector={"disk": "none"})
    kube.wait("a refusal", lambda: kube.pending("shop"))
    expected |= {("pods-pending", "Pod shop/picky")}
    assert warnings() == expected

    down = {"status": {"conditions": [{"type": "Ready", "status": "False"}]}}
    kube.api("PATCH", "/api/v1/nodes/infra3/status", down)
    kube.wait("its taint", lambda: kube.api("GET", "/api/v1/nodes/infra3")["spec"].get("taints"))
    expected |= {("nodes-unavailable", None)}
    assert warnings() == expected

    # The pod of that node is evicted, and its successor uses up maxUnavailable.
    kube.kubectl(
        "-n", "shop", "delete", "pods", "-l", "app=door", "--field-selector=spec.nodeName=infra3"
    )
    kube.apply(placed.replace("door:2", "door:3"))
    kube.wait(
        "the rollout",
        lambda: "door:3" in json.dumps(kube.pods("shop")) and len(kube.pending("shop")) > 1,
    )
    expected |= {(it, "Deployment shop/door") for it in ("pods-pending", "rollout-stuck")}
    assert warnings() == expected
