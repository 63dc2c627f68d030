"""Installs what podplace 0.1 wrote, and upgrades to what it writes now.

Each folder of testdata/ with a `from-0.1.yaml` is a correction that docs/upgrading.md lists.
"""

import pytest

from kube import Kube
from stage import PLUGINS, TESTDATA, staged

FOLDERS = (path.parent.relative_to(TESTDATA) for path in TESTDATA.rglob("from-0.1.yaml"))
# Custom resources need the stand-in operators of test_operators.py, which upgrades them.
CASES = sorted(str(folder) for folder in FOLDERS if folder.parts[0] != "operators")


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


@pytest.mark.parametrize("case", CASES)
def test_the_upgrade_finishes(kube, case):
    with staged(kube, case) as stage:
        released, corrected = stage.read("from-0.1.yaml"), stage.podplace()
        assert released != corrected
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
