"""The scheduler's word on the cases of testdata/harm."""

import pytest

from kube import Kube
from stage import PLUGINS, staged


@pytest.fixture(scope="module")
def kube():
    with Kube(admission_plugins=PLUGINS) as cluster:
        yield cluster


def test_a_component_that_shares_an_image_can_scale(kube):
    with staged(kube, "harm/same-image-components-repel") as stage:
        stage.apply(stage.podplace())
        assert stage.comes_to_rest()
        kube.kubectl("scale", "-n", "tally", "deployment/tally-read", "--replicas=2")
        assert stage.comes_to_rest()


def test_true_copies_are_still_kept_apart(kube):
    with staged(kube, "harm/true-copies-among-components") as stage:
        stage.apply(stage.podplace())
        assert stage.comes_to_rest()
        assert len(set(stage.nodes_of("component=write"))) == 2


@pytest.mark.parametrize(
    ("case", "nodes"),
    [
        ("unknown-gateway-pushed-off-infra", {"i1", "i2"}),
        ("router-outside-load-balancer", {"w1", "w2"}),
        ("toleration-whitelist", {"i1", "i2"}),
        ("os-selector-replaced", {"win"}),
    ],
)
def test_the_pods_get_the_nodes_that_they_need(kube, case, nodes):
    with staged(kube, f"harm/{case}") as stage:
        stage.apply(stage.podplace())
        assert stage.comes_to_rest()
        assert set(stage.nodes_of()) <= nodes


def test_a_default_selector_keeps_pods_off_windows(kube):
    with staged(kube, "harm/default-node-selector") as stage:
        stage.apply(stage.podplace())
        assert stage.comes_to_rest()
        assert stage.nodes_of("app.kubernetes.io/name") == ["i1", "i2"]
        assert stage.nodes_of("app=web") == ["w1"]
        assert stage.nodes_of("app=legacy") == ["win"]


@pytest.mark.parametrize(
    ("case", "finding", "nodes"),
    [
        ("daemonset-no-nodes", "unschedulable", []),
        ("daemonset-misses-infra", "agent-misses-nodes", ["w1", "w2"]),
        ("daemonset-follows-as-agent", None, ["i1", "i2", "w1", "w2"]),
        (
            "daemonset-namespace-selector",
            "namespace-strands-agent",
            ["-", "-", "-", "inf1", "inf2", "inf3"],
        ),
    ],
)
def test_a_daemonset_runs_where_podplace_says(kube, case, finding, nodes):
    with staged(kube, f"harm/{case}") as stage:
        stage.apply(stage.podplace())
        stage.comes_to_rest()
        assert stage.nodes_of("app!=dash") == nodes
        assert finding in stage.findings() if finding else not stage.findings()


def test_an_update_hangs_on_its_own_host_port(kube):
    with staged(kube, "harm/host-port-update-no-infra") as stage:
        assert "update-stuck" in stage.findings()
        stage.apply(stage.podplace())
        assert stage.comes_to_rest()
        stage.apply(stage.podplace().replace(":1\n", ":2\n"))
        assert not stage.comes_to_rest()
        assert all("free ports" in why for why in stage.pending().values())


def test_a_pool_at_zero_takes_its_pods_once_it_has_a_node(kube):
    with staged(kube, "harm/pool-at-one") as stage:
        stage.apply((stage.case / "../pool-at-zero/expected.yaml").read_text())
        assert stage.comes_to_rest()
        assert stage.nodes_of("app=crunch") == ["b1"]
        assert stage.nodes_of("app=web") != ["b1"]
