"""Each operator's real CRD accepts what podplace writes, under strict field validation.

PODPLACE_TEST_CRDS names a folder of CRDs, one in each JSON file. Without it, the judge is a
cut-down schema of the Prometheus operator's. The objects are those of testdata/, which must hold
each built-in kind that has a CRD, and those of the folder PODPLACE_TEST_MANIFESTS.
"""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from conftest import ROOT
from fakecluster import ApiError
from kube import Kube

FOLDER = os.environ.get("PODPLACE_TEST_CRDS")
MANIFESTS = os.environ.get("PODPLACE_TEST_MANIFESTS")

# The two roles are pinned by a label and by a set, which is written as node affinity.
ROLES = {
    "router": {"selector": "pool=a", "tolerations": [{"key": "pool", "value": "a"}]},
    "infra": {"selector": "pool in (a,b)", "tolerations": [{"key": "pool", "operator": "Exists"}]},
}
RULES = {
    "worker": {"role": "worker"},
    "label": {"role": "router", "replicas": 2},
    "set": {"role": "infra"},
    "required": {"role": "router", "spread": {"by": "anti-affinity", "mode": "required"}},
    "topology": {"role": "router", "replicas": 3, "spread": {"by": "topology"}},
    "host-port": {"role": "router", "spread": {"by": "host-port"}},
    "avoid": {"role": "router", "spread": {"by": "none", "avoid": [{"labels": "app=noisy"}]}},
}


def names(value):
    return [value] if isinstance(value, str) else value


def built_in():
    """Each built-in kind, as (group, kind)."""
    files = (ROOT / "catalog/kinds").glob("*.yaml")
    rows = [row for path in files for row in yaml.safe_load(path.read_text())]
    return {(g, k) for row in rows for g in names(row["group"]) for k in names(row["kind"])}


def group_and_kind(item):
    return item["apiVersion"].rpartition("/")[0], item["kind"]


@pytest.fixture(scope="module")
def crds():
    if FOLDER:
        found = [json.loads(path.read_text()) for path in Path(FOLDER).glob("*.json")]
    else:
        found = yaml.safe_load((ROOT / "testdata/kinds/monitoring-crds.yaml").read_text())["items"]
    by_kind = {(crd["spec"]["group"], crd["spec"]["names"]["kind"]): crd for crd in found}
    wanted = {kind: by_kind[kind] for kind in built_in() & by_kind.keys()}
    assert wanted, f"{FOLDER} has no CRD of a built-in kind"
    return wanted


@pytest.fixture(scope="module")
def kube(crds):
    with Kube() as cluster:
        for crd in crds.values():
            cluster.api("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd)
        cluster.kubectl("wait", "--for=condition=Established", "crd", "--all", "--timeout=120s")
        yield cluster


def refusal(kube, crds, item):
    """Why the API server would not create the object, if it would not."""
    spec = crds[group_and_kind(item)]["spec"]
    scope = "namespaces/default/" if spec["scope"] == "Namespaced" else ""
    path = f"/apis/{item['apiVersion']}/{scope}{spec['names']['plural']}"
    body = {**item, "metadata": {**item["metadata"], "namespace": None}}
    try:
        kube.api("POST", f"{path}?dryRun=All&fieldValidation=Strict", body)
    except ApiError as error:
        return f"{item['kind']} {item['metadata']['name']}: {error}"
    return None


@pytest.fixture(scope="module")
def objects(kube, crds):
    """The objects that the CRDs accept as they are, each once."""
    paths = sorted((ROOT / "testdata").rglob("manifests.yaml"))
    paths += sorted(Path(MANIFESTS).glob("*.yaml")) if MANIFESTS else []
    texts = (text for path in paths for text in re.split(r"(?m)^---.*\n", path.read_text()))
    wanted = re.compile(f"(?m)^kind: ({'|'.join(kind for _, kind in crds)})$")
    found = {}
    for item in map(yaml.safe_load, filter(wanted.search, texts)):
        if group_and_kind(item) in crds:
            item["metadata"].pop("annotations", None)
            found[json.dumps(item)] = item
    # Some of the cases are for older versions of an operator, or are wrong on purpose.
    return [item for item in found.values() if not refusal(kube, crds, item)]


@pytest.fixture
def place(podplace, tmp_path, objects):
    def run(rule, **policy):
        """The objects that the rule changes."""
        kinds = sorted({item["kind"] for item in objects})
        rules = [{"match": {"kind": kinds}, **rule}]
        allowed = ["no-eligible-nodes", "host-port-conflict"]
        path = tmp_path / "policy.yaml"
        path.write_text(json.dumps({"roles": ROLES, "rules": rules, "allow": allowed, **policy}))
        placed = podplace("-p", path, stdin=yaml.safe_dump_all(objects)).stdout
        return [
            new for old, new in zip(objects, yaml.safe_load_all(placed), strict=True) if new != old
        ]

    return run


@pytest.mark.parametrize("name", RULES)
def test_placed_objects_are_accepted(kube, crds, place, name):
    changed = place(RULES[name])
    # An IngressController has no node affinity, which these two roles need.
    exempt = (
        {("operator.openshift.io", "IngressController")} if name in ("worker", "set") else set()
    )
    assert {group_and_kind(item) for item in changed} >= crds.keys() - exempt
    assert [why for item in changed if (why := refusal(kube, crds, item))] == []


def test_a_row_with_a_wrong_path_is_refused(kube, crds, place):
    rows = [{"group": g, "kind": k, "each": "/spec", "podSpec": "/spec/pod"} for g, k in crds]
    changed = place(RULES["label"], kinds=rows)
    assert changed
    for item in changed:
        assert 'unknown field "spec.pod"' in refusal(kube, crds, item)
