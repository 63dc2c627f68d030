"""The recipes, and what holds for every page. test_packaging.py types the tutorial."""

import json
import re

import pytest

from fakecluster import Node
from kube import Kube
from manual import ROOT, Shell, blocks

PAGES = sorted([*(ROOT / "docs").glob("*.md"), *ROOT.glob("*/README.md"), *ROOT.glob("*.md")])
ROUTER, METRICS, WEB = (
    f"app.kubernetes.io/name={name}" for name in ("traefik", "kube-state-metrics", "web")
)


@pytest.fixture(scope="module")
def kube():
    nodes = json.loads((ROOT / "examples/sandbox.json").read_text())
    with Kube(Node(*node) for node in nodes) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def shell(kube, tmp_path_factory):
    """After the first recipe, whose nodes the later ones use."""
    shell = Shell(tmp_path_factory.mktemp("home"), kubeconfig=kube.kubeconfig).set_up_helm()
    shell.env["LC_ALL"] = "C.UTF-8"
    shell.run(*blocks("start.md", "Bare metal"))
    return shell


def test_bare_metal(kube, shell):
    assert kube.spread("metal", ROUTER) == {"node1": 1, "node2": 1}
    assert set(kube.spread("metal", METRICS)) <= {"node3", "node4"}
    assert set(kube.spread("metal", WEB)) <= {"node5", "node6"}


def test_a_pool_that_grows_from_nothing(kube, shell):
    shell.run(*blocks("start.md", "A managed cloud with pools that grow"))
    kube.wait("five Pending pods", lambda: len(kube.pending("cloud")) == 5)
    pool = [f"pool{number}" for number in (1, 2, 3)]
    for name in pool:
        kube.add_node(Node(name, {"pool": "infra"}, ["pool=infra:NoSchedule"]))
    kube.settle("cloud")
    assert kube.spread("cloud", ROUTER).total() == 3
    assert {*kube.spread("cloud", ROUTER), *kube.spread("cloud", METRICS)} <= set(pool)


def test_a_summary_from_committed_nodes(shell):
    summary = shell.run(*blocks("gitops.md", "Committing the nodes")).stdout
    assert re.search(r"\| Deployment shop/router \| router.*\| 2: node1, node2 \|", summary)


def test_an_ansible_installer(shell):
    assert "infra2" in shell.run(blocks("ansible.md")[0]).stdout
    assert "nodeSelector" in (shell.cwd / "ansible/addons/meter/deployment.yaml").read_text()
    assert "replicas: 2" in (shell.cwd / "router.placed.yaml").read_text()


def test_sizing_a_chart(shell):
    assert "infra needs 2 nodes" in shell.run(*blocks("moving.md", "How many nodes")).stdout


def test_the_rolling_drill_stops_an_upgrade_playbook(kube, shell):
    (play,) = blocks("checking.md", "A rolling upgrade")
    shell.run(play)
    budget = ["poddisruptionbudget", "web", "--namespace=metal"]
    kube.kubectl("create", *budget, f"--selector={WEB}", "--max-unavailable=0")
    stopped = shell.run(play, check=False)
    kube.kubectl("delete", *budget)
    assert stopped.returncode != 0
    assert "PodDisruptionBudget metal/web lets no pod be evicted" in stopped.stdout


def test_init_then_the_guard_and_a_record(kube, tmp_path):
    shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
    assert "Deployment router" in shell.run(*blocks("policy.md", "podplace init")).stdout
    assert "serverside-applied" in shell.run(*blocks("gitops.md", "The guard")).stdout
    kube.kubectl("delete", "-f", shell.cwd / "guard.yaml")

    record, check = blocks("gitops.md", "The record")
    assert shell.run(record).stdout.endswith((shell.cwd / "app.yaml").read_text())
    kube.apply((shell.cwd / "placed.yaml").read_text())
    assert "All are placed" in shell.run(check).stdout


def test_hurrying_an_update(kube, tmp_path):
    shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
    (hurry,) = blocks("moving.md", "When a required term is dropped")
    kube.add_namespace("waiting")
    selector = '--overrides={"spec": {"nodeSelector": {"no": "node"}}}'
    kube.kubectl("run", "new", "-n", "waiting", "--image=none", selector)
    assert "deleted" in shell.run(hurry, NAMESPACE="waiting", LABELS="run=new").stdout


def test_the_examples_are_safe_on_a_real_cluster(tmp_path):
    render = (
        "helm template shop ./chart; helm template shop ./starter; cat kustomize/workloads.yaml"
    )
    text = (
        Shell(tmp_path).run(f"{render} ansible/templates/*/* ../ansible/playbooks/files/*").stdout
    )
    assert set(re.findall(r'image: "?([\w./:-]+)', text)) == {"registry.k8s.io/pause:3.10"}
    assert "kind: APIService" not in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    def anchors(path):
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
        return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}

    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text()))
    assert linked == {page.name for page in (ROOT / "docs").glob("*.md")}
