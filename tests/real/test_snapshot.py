"""`podplace snapshot` with the real kubectl, and upgrades that need one."""

import json
from pathlib import Path

import pytest
import yaml

from kube import INFRA, Kube
from manual import Shell, blocks
from stage import staged

SECRET = "hunter2"


@pytest.fixture(scope="module")
def kube():
    with Kube() as cluster:
        yield cluster


@pytest.fixture
def upgrade(kube, podplace, tmp_path):
    """Places manifests with a fresh snapshot. Returns them, and the message of each warning."""

    def place(manifests):
        snapshot, report = tmp_path / "cluster.json", tmp_path / "report.json"
        snapshot.write_text(podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout)
        output = podplace("-i", snapshot, "--report", report, stdin=manifests).stdout
        findings = json.loads(report.read_text())["findings"]
        return output, {f["id"]: f["message"] for f in findings if f["severity"] == "warning"}

    return place


def hurry(stage):
    """What `update-waits` advises, in place of the scheduler's retry."""
    for _ in range(6):
        if stage.comes_to_rest():
            return
        for pod in stage.pods():
            if "nodeName" not in pod["spec"]:
                stage.delete_pod(pod)
    raise AssertionError(stage.pending())


def test_a_router_is_updated_while_its_node_is_drained(kube, upgrade):
    with staged(kube, "upgrades/router-node-drained") as stage:
        kube.kubectl("uncordon", "infra2")
        new = stage.read("manifests.yaml")
        stage.apply(upgrade(new.replace("door:2", "door:1"))[0])
        assert stage.comes_to_rest()
        kube.kubectl("drain", "infra2")

        output, warnings = upgrade(new)
        stage.apply(output)
        stage.comes_to_rest()
        assert list(warnings) == ["nodes-unavailable"]
        assert stage.nodes_of() == ["-", "infra0", "infra1"]
        assert {pod["spec"]["containers"][0]["image"] for pod in stage.pods()} == {"example/door:2"}


def test_a_scale_group_outgrows_its_required_term(kube, upgrade, podplace, tmp_path):
    with staged(kube, "upgrades/group-member-scaled") as stage:
        new = stage.read("manifests.yaml")
        # With a snapshot it would never get the term, which costs each update downtime.
        nodes = kube.node_list(tmp_path / "nodes.json")
        stage.apply(podplace("-i", nodes, stdin=new.replace("replicas: 2", "replicas: 1")).stdout)
        assert stage.comes_to_rest()

        output, warnings = upgrade(new)
        assert set(warnings) == {"update-waits", "update-has-downtime"}
        stage.apply(output)
        hurry(stage)
        assert len(stage.pods()) == 4


def test_an_ordered_stateful_set_needs_the_pod_deleted_that_podplace_names(kube, upgrade):
    with staged(kube, "upgrades/statefulset-ordered-loses-node") as stage:
        third = {"metadata": {"name": "infra2", "labels": {INFRA: ""}}, "status": {}}
        third["metadata"]["labels"]["kubernetes.io/hostname"] = "infra2"
        kube.api("POST", "/api/v1/nodes", third | {"status": stage.get("nodes")[0]["status"]})
        kube.wait("infra2", lambda: "not-ready" not in json.dumps(stage.get("nodes")))
        manifests = stage.read("manifests.yaml")
        stage.apply(upgrade(manifests)[0])
        assert stage.comes_to_rest()
        kube.remove_node(kube.api("GET", "/api/v1/namespaces/shop/pods/gate-0")["spec"]["nodeName"])
        kube.wait("gate-0 to be refused", stage.pending)

        output, warnings = upgrade(manifests)
        assert "delete pod gate-2" in warnings["update-stuck"]
        stage.apply(output)
        assert not stage.comes_to_rest()
        kube.api("DELETE", "/api/v1/namespaces/shop/pods/gate-2")
        kube.settle("shop")


def test_an_installed_job_can_be_applied_again(kube, upgrade):
    with staged(kube, "upgrades/job-installed-unplaced") as stage:
        stage.apply(stage.read("manifests.yaml"))
        kube.wait("its pod", lambda: stage.nodes_of() not in ([], ["-"]))
        output, warnings = upgrade(stage.read("manifests.yaml"))
        assert set(warnings) == {"immutable-template"}
        stage.apply(output)


def test_it_holds_no_secret_and_its_nodes_do_not_change(kube, podplace):
    def snapshot(*args):
        return podplace("snapshot", "--strict", "--kubeconfig", kube.kubeconfig, *args).stdout

    with staged(kube, "upgrades/not-counted-twice") as stage:
        nodes = snapshot("--nodes")
        web = yaml.safe_load(stage.read("manifests.yaml"))
        [container] = web["spec"]["template"]["spec"]["containers"]
        container |= {"args": [SECRET], "env": [{"name": "KEY", "value": SECRET}]}
        stage.apply(json.dumps(web))
        assert stage.comes_to_rest()
        kube.kubectl("cordon", "app1")
        assert SECRET in kube.kubectl("get", "all", "-A", "-o", "json").stdout
        assert "example/web:2" in snapshot()
        assert SECRET not in snapshot()
        assert snapshot("--nodes") == nodes


def test_what_may_not_be_listed_is_left_out(kube, podplace, tmp_path):
    kube.kubectl("create", "serviceaccount", "reader")
    config = json.loads(Path(kube.kubeconfig).read_text())
    config["users"][0]["user"]["token"] = kube.kubectl("create", "token", "reader").stdout.strip()
    limited = tmp_path / "kubeconfig"
    limited.write_text(json.dumps(config))

    refused = podplace("snapshot", "--kubeconfig", limited, check=False)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "nodes is forbidden" in refused.stderr

    kube.kubectl("create", "clusterrole", "nodes", "--verb=list", "--resource=nodes")
    account = "--serviceaccount=default:reader"
    kube.kubectl("create", "clusterrolebinding", "nodes", "--clusterrole=nodes", account)
    with staged(kube, "upgrades/not-counted-twice") as stage:
        done = podplace("snapshot", "--kubeconfig", limited)
        assert "the snapshot lacks pods, so podplace cannot judge other pods' load" in done.stderr
        (tmp_path / "cluster.json").write_text(done.stdout)
        manifests = stage.read("manifests.yaml")
        explained = podplace("explain", "-i", tmp_path / "cluster.json", stdin=manifests)
        assert "the snapshot lacks pods" in explained.stdout.split("Not seen:")[1]


def test_the_manual_s_commands_run(kube, tmp_path):
    with staged(kube, "upgrades/full-nodes-hold-a-guess-back") as stage:
        stage.apply(stage.read("manifests.yaml").replace("monitoring", "kube-public"))
        assert stage.comes_to_rest()
        shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
        assert "ALLOCATABLE" in shell.run(*blocks("cli.md", "Snapshots")).stdout
        assert "no findings" in shell.run(*blocks("checking.md", "Drill")).stdout
        assert "no findings" in shell.run(*blocks("checking.md", "Audit")).stdout
