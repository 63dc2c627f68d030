"""Installs what podplace 0.1 wrote, and upgrades to what it writes now.

Each folder of testdata/ with a `from-0.1.yaml` is a correction that docs/upgrading.md lists.
"""

from collections import Counter

import pytest
import yaml

from conftest import ROOT
from kube import Kube
from stage import PLUGINS, TESTDATA, objects, staged

# Words from each row of the manual's table, and the folders that show that correction.
CORRECTIONS = {
    "a null label": "harm/null-label-value",
    "share an image": "harm/same-image-components-repel harm/true-copies-among-components",
    "ACME resolver": "harm/rwo-router-not-scaled harm/acme-router-*",
    "Pods that share a ReadWriteOnce": "harm/rwo-spread",
    "another OS or architecture": "harm/os-selector-replaced harm/arch-selector-kept",
    "some run Windows": "harm/windows-counted",
    "preferred node affinity": "harm/unknown-gateway-pushed-off-infra",
    "externalTrafficPolicy": "harm/router-outside-load-balancer",
    "tolerationsWhitelist": "harm/toleration-whitelist",
    "their operator's labels": """
        operators/operator-labels-incomplete operators/reloader-host-port
        operators/kibana-host-network operators/prometheus-*""",
    "selects no known pod": "operators/term-selects-nothing-known",
    "An Argo canary": "operators/argo-canary-steps",
    "an Argo Rollout": "operators/argo-anti-affinity",
    "registry Config": "operators/registry-constraint",
    "Calico's Typha": "operators/typha-tolerations",
    "would not fit its role's nodes": """
        judge/pod-larger-than-node judge/pool-too-small-a-size judge/extended-resource
        judge/limit-range judge/runtime-class judge/windows-os upgrades/hpa-with-replicas
        judge/affinity-to-self-and-another judge/label-that-a-controller-adds
        judge/same-zone-one-a-node judge/zone-rule-and-port-rival""",
    "tolerationSeconds": "judge/toleration-seconds",
    "volume in the stream is on an infra node": "judge/local-volume-on-infra",
    "a lasting taint": "judge/lasting-taint-taken-for-passing judge/toleration-gt",
    "too large for some of its nodes": "judge/router-too-large-for-a-node",
    "An update that would stall": """
        upgrades/cordon-guess upgrades/pv-group-required-term judge/host-port-with-pod-affinity
        upgrades/not-counted-twice""",
    "Seven or more dedicated roles": "harm/many-dedicated-roles",
    "a dump that has pods": "upgrades/host-port-other-release-guess",
    "kind that must be named": "operators/gateway-cr-silent",
    # This one is the collection's, so test_released.py upgrades from the released collection.
    "The Ansible module": "",
    "Kubernetes 1.24 to 1.27": "harm/kubespray-both-taints",
    "kubeasz or kubeadm-ha": "harm/kubeasz-older-groups harm/kubeadm-ha-as-kubespray",
    "further variables": "harm/rke2-older-variables",
}


def folders(pattern):
    found = TESTDATA.glob(f"{pattern}/from-0.1.yaml")
    return {str(path.parent.relative_to(TESTDATA)) for path in found}


STALLING = CORRECTIONS["An update that would stall"].split()
WITH_OWN_TESTS = {*STALLING, "judge/toleration-gt"}
# Custom resources need the stand-in operators of test_operators.py, which upgrades them.
CASES = sorted(folders("*/*") - folders("operators/*") - WITH_OWN_TESTS)


@pytest.fixture(scope="module")
def kube():
    with Kube(admission_plugins=PLUGINS) as cluster:
        yield cluster


def free_a_node(stage, old_pod):
    """What the note `required-term-dropped` advises. A deleted pod would only come back."""
    meta = old_pod["metadata"]
    owner = meta["ownerReferences"][0]["name"]
    path = f"/apis/apps/v1/namespaces/{meta['namespace']}/replicasets/{owner}"
    replicas = stage.kube.api("GET", path)["spec"]["replicas"]
    stage.kube.api("PATCH", path, {"spec": {"replicas": max(replicas - 1, 0)}})
    stage.comes_to_rest()
    waiting = stage.pending()
    for pod in stage.pods():
        if pod["metadata"]["name"] in waiting:
            stage.delete_pod(pod)


def test_each_correction_in_the_manual_has_its_cases():
    section = (ROOT / "docs/upgrading.md").read_text().split("\n## ")[1]
    _, *rows = (line.split(" | ")[0] for line in section.splitlines() if line.startswith("| "))
    assert [row for row in rows if sum(words in row for words in CORRECTIONS) != 1] == []
    assert len(rows) == len(CORRECTIONS)
    shown = [folders(pattern) for cases in CORRECTIONS.values() for pattern in cases.split()]
    assert all(shown)
    assert set().union(*shown) == folders("*/*")


@pytest.mark.parametrize("case", CASES)
def test_the_upgrade_finishes(kube, case):
    with staged(kube, case) as stage:
        released, corrected = stage.read("from-0.1.yaml"), stage.podplace()
        assert released != corrected
        # The pods of other releases are there first.
        assert stage.comes_to_rest()
        stage.apply(released)
        stage.comes_to_rest()
        old = [pod for pod in stage.pods() if "nodeName" in pod["spec"]]
        stuck = [pod for pod in stage.pods() if "nodeName" not in pod["spec"]]

        stage.apply(corrected)
        for pod in stuck:
            if pod["metadata"]["ownerReferences"][0]["kind"] == "StatefulSet":
                # As the manual advises. The controller may have replaced it already.
                name, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
                kube.kubectl("delete", "pod", name, "-n", namespace, "--ignore-not-found")
        while old and not stage.comes_to_rest() and "required-term-dropped" in stage.findings():
            free_a_node(stage, old.pop())
        for namespace in stage.namespaces:
            kube.settle(namespace, timeout=20)
        assert stage.is_settled()


@pytest.mark.parametrize("case", STALLING)
def test_an_update_that_stalled_goes_on(kube, case):
    def at_revision(revision, manifests):
        found = list(objects(manifests))
        for it in found:
            # A case's volumes are kept for the claims of this namespace.
            it["metadata"].setdefault("namespace", "shop")
            if it["kind"] == "Deployment":
                it["spec"]["template"]["metadata"]["annotations"] = {"revision": revision}
        return yaml.safe_dump_all(found)

    def running():
        pods = (pod["metadata"] for pod in stage.pods() if pod["status"]["phase"] == "Running")
        revisions = (pod.get("annotations", {}).get("revision") for pod in pods)
        return Counter(filter(None, revisions))

    with staged(kube, case) as stage:
        stage.apply(at_revision("old", stage.read("from-0.1.yaml")))
        # A claim may take many seconds to bind.
        kube.wait(
            "the pods", lambda: stage.comes_to_rest() or "unschedulable" in str(stage.pending())
        )
        before = running()
        assert before["old"]
        stage.apply(at_revision("new", stage.read("from-0.1.yaml")))
        assert not stage.comes_to_rest()
        assert running() == before
        stage.apply(at_revision("new", stage.podplace()))
        kube.wait("the new pods", lambda: running() == {"new": before["old"]})


def test_a_taint_that_a_comparison_misses_is_now_tolerated(kube):
    """This Kubernetes refuses `Gt`. Here it matches no taint, so removing it changes nothing."""

    def without_gt(manifests):
        deployment = yaml.safe_load(manifests)
        pod = deployment["spec"]["template"]["spec"]
        pod["tolerations"] = [it for it in pod["tolerations"] if it["operator"] != "Gt"]
        return yaml.safe_dump(deployment)

    with staged(kube, "judge/toleration-gt") as stage:
        stage.apply(without_gt(stage.read("from-0.1.yaml")))
        assert not stage.comes_to_rest()
        assert stage.nodes_of() == ["-", "-"]
        stage.apply(without_gt(stage.podplace()))
        kube.settle("monitoring")
        assert set(stage.nodes_of()) <= {"i1", "i2"}
