"""Kustomize and plain pipes, by the commands in the docs."""

import pytest
import yaml

from kube import Kube, kubeadm_nodes
from manual import ROOT, Shell, blocks

(BUILD,) = blocks("start.md", "kustomize")
PIPE, APPLY = blocks("start.md", "A pipe")


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def objects(text):
    return {(o["kind"], o["metadata"]["name"]): o for o in yaml.safe_load_all(text) if o}


def gateway(done):
    return objects(done.stdout)["Deployment", "gateway"]["spec"]


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_a_build_gives_the_same_objects_as_the_pipe(shell):
    shell.run("helm template shop ./chart >> kustomize/workloads.yaml")
    built = shell.run(BUILD)
    assert objects(built.stdout) == objects(shell.run(PIPE).stdout)
    assert gateway(built)["replicas"] == 2
    assert objects(built.stdout)["Deployment", "router"]["spec"]["replicas"] == 2


def test_the_scheduler_follows_the_pipe_the_build_and_the_example_policy(tmp_path):
    (over_infra,) = blocks("moving.md", "Moving whole namespaces to the infra nodes")
    with Kube(kubeadm_nodes(infra=2)) as kube:
        shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
        shell.run(APPLY)
        kube.settle("default")
        assert set(kube.spread("default")) <= {"app1", "app2"}
        assert kube.spread("default").total() == 5

        kube.apply(shell.run(over_infra).stdout)
        kube.settle("default")
        assert set(kube.spread("default")) == {"infra1", "infra2"}
        assert set(kube.spread("default", "app=blog")) == {"infra1", "infra2"}

        kube.apply(shell.run(BUILD).stdout)
        kube.settle("default")
        assert kube.spread("default", "app=gateway") == {"infra1": 1, "infra2": 1}


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("roles: {router: {selector: zone=edge}}", "error[no-eligible-nodes]: Deployment default/"),
        ("roles: {router: {selector: {driver: 1.10}}}", "help: put it in quotes"),
        ("rulez: []", "did you mean `rules`?"),
    ],
)
def test_a_failure_fails_the_build_and_is_shown(shell, addition, message):
    edit(shell.cwd / "kustomize/podplace.yaml", "rules:", f"{addition}\nrules:")
    done = shell.run(BUILD, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_unquoted_label_values_mean_what_they_do_in_a_policy_file(shell):
    roles = "roles: {router: {selector: {edge: true, public: yes, rack: 7}}}"
    edit(shell.cwd / "kustomize/podplace.yaml", "inventory: ../hosts.ini", roles)
    built = gateway(shell.run(BUILD))
    assert built == gateway(shell.run(PIPE))
    assert built["template"]["spec"]["nodeSelector"] == dict(edge="true", public="yes", rack="7")


def test_the_inventory_is_relative_to_the_kustomization_that_lists_the_policy(shell):
    shell.run("""
        mkdir -p kustomize/deeper overlays/prod
        mv kustomize/podplace.yaml kustomize/deeper
        echo 'resources: [../../kustomize]' > overlays/prod/kustomization.yaml
    """)
    edit(shell.cwd / "kustomize/kustomization.yaml", "podplace.yaml", "deeper/podplace.yaml")
    assert gateway(shell.run(BUILD.replace(" kustomize\n", " overlays/prod")))["replicas"] == 2


def test_flags_and_variables_reach_the_function(shell):
    assert gateway(shell.run(BUILD, PODPLACE_ROUTER_REPLICAS="1"))["replicas"] == 1
    with_args = "path: podplace\n        args: [--router-replicas=1]"
    edit(shell.cwd / "kustomize/podplace.yaml", "path: podplace", with_args)
    assert gateway(shell.run(BUILD))["replicas"] == 1


def test_a_kustomization_without_resources_builds(shell):
    edit(shell.cwd / "kustomize/kustomization.yaml", "\n  - workloads.yaml", " []")
    assert shell.run(BUILD).stdout == ""


@pytest.mark.parametrize("page", ["start.md", "moving.md", "checking.md"])
def test_the_files_that_the_docs_show_are_the_examples(page):
    examples = {path.read_text() for path in (ROOT / "examples").rglob("*.y*ml")}
    shown = set(blocks(page, language="yaml"))
    assert shown and shown <= examples
