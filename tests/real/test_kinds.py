"""The API server's strict validation accepts what podplace writes into custom resources.

PODPLACE_TEST_MANIFESTS may name a folder of manifests that holds the Prometheus operator's CRDs.
Those are then the judge, and the folder's Prometheus and Alertmanager objects are placed too.
"""

import json
import os
import re
from pathlib import Path

import pytest

from kube import Kube

CASES = Path(__file__).resolve().parents[2] / "testdata/kinds"
CRDS = ["prometheuses.monitoring.coreos.com", "alertmanagers.monitoring.coreos.com"]
FOLDER = os.environ.get("PODPLACE_TEST_MANIFESTS")

# Each spread, with a field that it must write. The roles use both kinds of pin.
SPREADS = {
    "auto": ({}, "preferredDuringScheduling"),
    "required": ({"by": "anti-affinity", "mode": "required"}, "podAntiAffinity"),
    "topology": ({"by": "topology"}, "DoNotSchedule"),
    "soft-topology": ({"by": "topology", "mode": "preferred"}, "ScheduleAnyway"),
    "host-port": ({"by": "host-port"}, "hostPort"),
    "avoid": ({"by": "none", "avoid": [{"labels": "app=noisy"}]}, "namespaceSelector"),
}
PINS = {"equal": ("pool=a", "pool: a"), "set": ("pool in (a,b)", "key: pool")}


def documents(paths, line):
    """The documents that have a line like this."""
    texts = (text for path in paths for text in re.split(r"(?m)^---.*\n", path.read_text()))
    return [text for text in texts if re.search(f"(?m)^{line}$", text)]


def given(line):
    return documents(sorted(Path(FOLDER).glob("*.yaml")), line) if FOLDER else []


@pytest.fixture(scope="module")
def objects():
    line = "kind: (Prometheus|Alertmanager)"
    own = documents(
        [CASES / f"{name}/manifests.yaml" for name in ("prometheus", "alertmanager")], line
    )
    theirs = given(line)
    assert theirs or not FOLDER, f"{FOLDER} has no Prometheus or Alertmanager"
    return own + theirs


@pytest.fixture(scope="module")
def kube():
    crds = given(f"  name: ({'|'.join(CRDS)})")
    assert len(crds) == len(CRDS) or not FOLDER, f"{FOLDER} must hold each of {CRDS} once"
    with Kube() as cluster:
        cluster.add_namespace("monitoring")
        text = "---\n".join(crds) or (CASES / "monitoring-crds.yaml").read_text()
        cluster.kubectl("create", "-f", "-", stdin=text)
        cluster.kubectl("wait", "--for=condition=Established", "crd", *CRDS)
        yield cluster


@pytest.fixture
def place(podplace, tmp_path, objects):
    def run(policy):
        path = tmp_path / "policy.yaml"
        path.write_text(json.dumps(policy))
        return podplace("-p", path, stdin="---\n".join(objects)).stdout

    return run


def validate(kube, manifests):
    args = ["create", "--dry-run=server", "--validate=strict", "-f", "-"]
    return kube.kubectl(*args, stdin=manifests, check=False)


@pytest.mark.parametrize("pin", PINS)
@pytest.mark.parametrize("name", SPREADS)
def test_placed_objects_are_accepted(kube, place, objects, name, pin):
    (spread, field), (selector, written) = SPREADS[name], PINS[pin]
    rule = {"match": {}, "role": "infra", "replicas": 2, "spread": spread}
    placed = place({"roles": {"infra": {"selector": selector}}, "rules": [rule]})
    assert placed.count(written) == len(objects)
    assert placed.count(field) > "".join(objects).count(field)

    done = validate(kube, placed)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("created") == len(objects)


def test_a_row_with_a_wrong_path_is_refused(kube, place):
    kinds = ["Prometheus", "Alertmanager"]
    row = {"group": "monitoring.coreos.com", "kind": kinds, "each": "/spec", "podSpec": "/spec/pod"}
    done = validate(kube, place({"kinds": [row], "rules": [{"match": {}, "role": "infra"}]}))
    assert done.returncode != 0
    assert 'unknown field "spec.pod"' in done.stderr
    assert "created" not in done.stdout
