"""Helm 3, Helm 4 and helmfile against a real control plane, by the commands in the docs."""

import json
import re
import shlex
import shutil

import pytest
import yaml

from fakecluster import Node
from kube import INFRA, Kube, kubeadm_nodes
from manual import HELMS, ROOT, Shell, blocks

(UPGRADE,) = blocks("start.md", "Install and upgrade")
BY_NODE_LIST = (
    "podplace snapshot --nodes > nodes.yaml; export PODPLACE_LIVE=false\n"
    + blocks("start.md", "Without the right to list nodes")[0]
)
TEMPLATE = "helm template shop ./chart --post-renderer podplace"
ROUTER = "app.kubernetes.io/name=traefik"
INFRA_NODES, APP_NODES = {"infra1", "infra2"}, {"app1", "app2"}

IMMOVABLE = """
apiVersion: batch/v1
kind: Job
metadata: {name: seed}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: seed, image: seed}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: docker-registry}
spec:
  replicas: 0
  selector: {matchLabels: {app: registry}}
  template:
    metadata: {labels: {app: registry}}
    spec:
      containers: [{name: registry, image: registry}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
"""


def finish_hooks(kube):
    """No container runs here, and Helm waits for its hooks to end."""
    query = "labelSelector=app=migrate&fieldSelector=status.phase=Running"
    for pod in kube.api("GET", f"/api/v1/pods?{query}")["items"]:
        path = "/api/v1/namespaces/{namespace}/pods/{name}/status".format(**pod["metadata"])
        kube.api("PATCH", path, {"status": {"phase": "Succeeded"}})


@pytest.fixture(scope="module")
def kube():
    with Kube(kubeadm_nodes(infra=2)) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def connect(kube, tmp_path_factory):
    def shell(helm):
        home = tmp_path_factory.mktemp("home")
        return Shell(home, helm, kube.kubeconfig, lambda: finish_hooks(kube)).set_up_helm()

    return shell


@pytest.fixture(scope="module", autouse=True)
def autoscaled(connect):
    """A release for each Helm, installed first: an autoscaler takes 15 seconds to act."""
    releases = {}
    for helm in HELMS:
        shell, namespace = connect(helm), f"scaled{helm}"
        upgrade = UPGRADE.replace("--namespace shop", f"--namespace {namespace}")
        shell.run(upgrade)
        releases[helm] = shell, namespace, upgrade
    return releases


@pytest.fixture(params=HELMS, ids="helm{}".format)
def shell(request, kube, connect):
    shell = connect(request.param)
    yield shell
    shell.run("helm uninstall shop --namespace shop --ignore-not-found")
    # The garbage collector would hold up the next test.
    for kinds in ("apis/apps/v1/{}/replicasets", "api/v1/{}/pods"):
        kube.api("DELETE", "/" + kinds.format("namespaces/shop"), {"gracePeriodSeconds": 0})


@pytest.fixture(params=HELMS, ids="helm{}".format)
def offline(request, tmp_path):
    return Shell(tmp_path, request.param).set_up_helm()


def deployments(kube, namespace="shop"):
    found = kube.api("GET", f"/apis/apps/v1/namespaces/{namespace}/deployments")["items"]
    return {item["metadata"]["name"]: item["spec"] for item in found}


def assert_placed(kube, infra=INFRA_NODES, namespace="shop"):
    kube.settle(namespace)
    assert kube.spread(namespace, ROUTER) == dict.fromkeys(infra, 1)
    for app, nodes in [("dashboard", infra), ("edge", infra), ("web", APP_NODES)]:
        used = set(kube.spread(namespace, f"app={app}"))
        assert used and used <= nodes, app


def with_args(*args):
    return " ".join([TEMPLATE, *(shlex.quote(f"--post-renderer-args={arg}") for arg in args)])


def objects(done):
    return {(o["kind"], o["metadata"]["name"]): o for o in yaml.safe_load_all(done.stdout) if o}


def is_placed(workload):
    return "affinity" in workload["spec"]["template"]["spec"]


@pytest.mark.parametrize("upgrade", [UPGRADE, BY_NODE_LIST], ids=["live", "node-list"])
def test_a_release_installs_grows_with_the_cluster_and_rolls_back(kube, shell, upgrade):
    shell.run(upgrade)
    assert_placed(kube)
    hook = kube.api("GET", "/apis/batch/v1/namespaces/shop/jobs/migrate")
    assert hook["status"]["succeeded"] == 1
    assert is_placed(hook) == (shell.helm == 4)
    web = deployments(kube)["web"]

    kube.add_node(Node("infra3", {INFRA: ""}))
    try:
        shell.run(upgrade)
        assert_placed(kube, INFRA_NODES | {"infra3"})
        assert deployments(kube)["web"] == web

        shell.run(*blocks("start.md", "Rolling back"))
        kube.settle("shop")
        routers = kube.spread("shop", ROUTER)
        assert list(routers.values()) == [1, 1]
        assert set(routers) < INFRA_NODES | {"infra3"}
    finally:
        kube.remove_node("infra3")


def test_a_refusal_is_shown_in_full_and_leaves_the_release_alone(kube, shell):
    def state():
        history = shell.run("helm history shop --namespace shop -o json").stdout
        hook = kube.api("GET", "/apis/batch/v1/namespaces/shop/jobs/migrate")["metadata"]["uid"]
        templates = {name: spec["template"] for name, spec in deployments(kube).items()}
        return json.loads(history), hook, templates

    shell.run(UPGRADE)
    before = state()
    (shell.cwd / "chart/values.yaml").write_text("tag: '3.10.1'")
    refused = shell.run(UPGRADE, check=False, PODPLACE_ROUTER_SELECTOR="zone=edge")
    assert refused.returncode == 1
    assert state() == before

    (documented,) = blocks("start.md", "When podplace refuses", "text")
    if shell.helm == 3:
        documented = documented.split("|\n")[1]
    assert gist(documented) in gist(refused.stderr)


def gist(message):
    """Each Helm indents a message in its own way, and sends the objects in its own order."""
    return "\n".join(line.strip() for line in re.sub(r"stdin:\d+", "", message).splitlines())


def test_one_helmfile_serves_both_helms(kube, shell):
    shell.run(*blocks("start.md", "helmfile"))
    assert_placed(kube)


def test_a_running_release_is_adopted(kube, shell):
    (look,) = blocks("moving.md", "Look first")
    upgrade, check = blocks("moving.md", "Upgrade")
    (shell.cwd / "chart/templates/immovable.yaml").write_text(IMMOVABLE)
    shell.run("helm install shop ./chart --namespace shop --create-namespace --no-hooks")
    kube.settle("shop")

    shown = shell.run(look).stdout
    assert "warning[immutable-template]: Job shop/seed" in shown
    assert "note[tied]: Deployment shop/docker-registry" in shown
    assert "-  replicas: 1\n+  replicas: 2\n" in shown
    assert shell.run(check, check=False).returncode == 1

    shell.run(upgrade)
    assert_placed(kube)
    shell.run(check)


@pytest.mark.parametrize("helm", HELMS)
def test_an_upgrade_keeps_the_replicas_that_the_autoscaler_set(kube, autoscaled, helm):
    shell, namespace, upgrade = autoscaled[helm]
    kube.wait("the autoscaler", lambda: deployments(kube, namespace)["edge"]["replicas"] == 4)

    (shell.cwd / "chart/values.yaml").write_text("tag: '3.10.1'")
    shell.run(upgrade)
    edge = deployments(kube, namespace)["edge"]
    assert edge["template"]["spec"]["containers"][0]["image"].endswith(":3.10.1")
    assert edge["replicas"] == 4
    # The autoscaler might have undone a reset already.
    stored = objects(shell.run(f"helm get manifest shop --namespace {namespace}"))
    assert "replicas" not in stored["Deployment", "edge"]["spec"]
    assert_placed(kube, namespace=namespace)


@pytest.mark.parametrize("kept", [[], ["migrate.yaml"]], ids=["empty", "hooks-only"])
def test_a_chart_without_resources_installs(shell, kept):
    for template in (shell.cwd / "chart/templates").iterdir():
        if template.name not in kept:
            template.unlink()
    assert "STATUS: deployed" in shell.run(UPGRADE).stdout


def test_every_failure_reaches_the_user(offline):
    # More than a pipe holds, since podplace may fail before it reads.
    filler = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "filler"}}
    filler["data"] = {"text": "x" * 200_000}
    (offline.cwd / "chart/templates/filler.yaml").write_text(yaml.safe_dump(filler))
    for args, message in [
        ([], "error[usage]: podplace does not know your nodes\n"),
        (["--bogus"], "error: unexpected argument '--bogus' found\n"),
        (["--policy=missing.yaml"], "error[io]: missing.yaml: cannot be read: "),
        (["--role=router", "--strict"], "warning[replicas-not-counted]: "),
        (["--role=a: \"b\" 'c' #d\n---\n$HOME\x1b"], r"""`a: "b" 'c' #d\n---\n$HOME\u{1b}`"""),
    ]:
        done = offline.run(with_args(*args), check=False)
        assert (done.returncode, done.stdout) == (1, ""), args
        assert message in done.stderr


def test_helm_hides_warnings_but_not_from_a_report(offline):
    script = with_args("--role=router", "--report=report.json") + " --namespace shop"
    assert "warning" not in offline.run(script).stderr
    report = json.loads((offline.cwd / "report.json").read_text())
    assert "replicas-not-counted" in {finding["id"] for finding in report["findings"]}
    assert {workload["namespace"] for workload in report["workloads"]} == {"shop"}


@pytest.mark.parametrize("folder", ["my tools", "$tools", "#a'b\"c"])
def test_the_written_plugin_finds_a_binary_at_any_path(tmp_path, folder):
    shell = Shell(tmp_path / folder)
    binary = shutil.copy(shutil.which("podplace"), shell.home)
    shell.env["PATH"] = f"{HELMS[4]}:/usr/bin:/bin"
    write = f"{shlex.quote(binary)} helm-plugin ~/plugin"
    shell.run(f"{write}; {write}; helm plugin install ~/plugin")
    assert is_placed(objects(shell.run(with_args("-ihosts.ini")))["Deployment", "web"])


def test_the_plugin_of_a_checkout_works_and_needs_a_folder_apart_from_helm_3(tmp_path):
    helm4, helm3 = Shell(tmp_path / "4"), Shell(tmp_path / "3", helm=3)
    helm4.run("helm plugin install ./helm", cwd=ROOT)
    assert is_placed(objects(helm4.run(with_args("-ihosts.ini")))["Deployment", "web"])

    shared = {"HELM_DATA_HOME": helm4.env["HELM_DATA_HOME"]}
    assert "failed to load plugin" in helm3.run("helm plugin list", check=False, **shared).stderr
    helm3.run("helm plugin list")
