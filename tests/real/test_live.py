"""`--post-renderer podplace` and nothing else: podplace finds and reads Helm's own cluster."""

import json
import os
import pty
import select
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from conftest import BINARY, ROOT
from kube import Kube, kubeadm_nodes
from manual import HELMS, Shell, blocks
from mock_api import MockApi, kubeconfig
from releases import workload

POST_RENDERER = "--post-renderer podplace --post-renderer-args --report=report.json"
UPGRADE = f"helm upgrade --install shop ./starter --dry-run=server {POST_RENDERER}"


@pytest.fixture(scope="module")
def kube():
    with Kube(kubeadm_nodes(infra=3)) as cluster:
        yield cluster


@pytest.fixture(params=[3, 4], ids=["helm3", "helm4"])
def shell(request, kube, tmp_path):
    return Shell(tmp_path, request.param, kube.kubeconfig).set_up_helm()


def report(shell):
    return json.loads((shell.cwd / "report.json").read_text())


def router(shell):
    (found,) = (it for it in report(shell)["workloads"] if it["name"] == "router")
    return found


def ids(shell):
    return {finding["id"] for finding in report(shell)["findings"]}


def account(kube, folder, name, *grant):
    """A kubeconfig for a new service account, after kubectl has run each of `grant`."""
    kube.kubectl("create", "serviceaccount", name)
    for command in grant:
        kube.kubectl(*command.split(), f"--serviceaccount=default:{name}")
    config = json.loads(Path(kube.kubeconfig).read_text())
    config["users"][0]["user"]["token"] = kube.kubectl("create", "token", name).stdout.strip()
    (folder / name).write_text(json.dumps(config))
    return str(folder / name)


@pytest.fixture
def decoy(kube, shell):
    """The current context of ~/.kube/config, which also has the context `real`."""
    own = json.loads(Path(kube.kubeconfig).read_text())
    real, (user,) = own["clusters"][0]["cluster"], own["users"]
    (shell.home / ".kube").mkdir()
    with MockApi() as decoy:
        contexts = {
            "decoy": ({"server": decoy.url}, {"namespace": "of-the-decoy"}),
            "real": (real, {"user": user["name"], "namespace": "of-the-context"}),
        }
        kubeconfig(shell.home / ".kube/config", contexts, "decoy", [user])
        kubeconfig(shell.home / "real", contexts, "real", [user])
        del shell.env["KUBECONFIG"]
        shell.env |= {"SERVER": real["server"], "TOKEN": user["user"]["token"]}
        shell.env["CA"] = real["certificate-authority"]
        yield decoy


# Variables, Helm's flags, and the namespace that they come to.
WAYS = [
    ("", "--kube-context real", "of-the-context"),
    ("", "--kube-context=decoy --kube-context=real -nshop", "shop"),
    ("", "--version '' --kube-context=real --namespace=shop", "shop"),
    ("HELM_KUBECONTEXT=real HELM_NAMESPACE=shop", "", "shop"),
    ("HELM_KUBECONTEXT=decoy HELM_NAMESPACE=monitoring", "--kube-context real -n shop", "shop"),
    ("PODPLACE_NAMESPACE=monitoring", "--kube-context real -n shop", "shop"),
    ("KUBECONFIG=~/real", "", "of-the-context"),
    ("KUBECONFIG=$HOME/real:$HOME/.kube/config", "", "of-the-context"),
    ("KUBECONFIG=~/.kube/config", "--kubeconfig ~/real", "of-the-context"),
    ("", "--kube-apiserver $SERVER --kube-token $TOKEN --kube-ca-file $CA", "of-the-decoy"),
    (
        "KUBECONFIG=/dev/null HELM_KUBEAPISERVER=$SERVER HELM_KUBETOKEN=$TOKEN HELM_KUBECAFILE=$CA",
        "",
        "default",
    ),
]


def test_each_way_to_name_a_cluster_reads_the_one_that_helm_changes(shell, decoy):
    for variables, flags, namespace in WAYS:
        done = shell.run(f"{variables} {UPGRADE} {flags} -o json")
        assert json.loads(done.stdout)["namespace"] == namespace, (variables, flags)
        found = router(shell)
        assert (found["namespace"], found["replicas"]) == (namespace, 3), (variables, flags)
    assert decoy.connections == 0
    # The decoy does count, when it is the one that is named.
    shell.run("podplace nodes --live", check=False)
    assert decoy.connections > 0


def test_a_plain_template_reaches_no_cluster_but_knows_its_namespace(shell, decoy):
    template = f"helm template shop ./starter {POST_RENDERER}"
    refused = shell.run(template, check=False)
    assert refused.returncode == 1
    assert "--validate" in refused.stderr
    for variables, flags, namespace in [
        ("", "", "of-the-decoy"),
        ("HELM_NAMESPACE=a", "-n b", "b"),
    ]:
        shell.run(f"PODPLACE_INVENTORY=hosts.ini {variables} {template} {flags}")
        assert (router(shell)["namespace"], router(shell)["replicas"]) == (namespace, 2)
    shell.run(f"{template} --validate --kube-context real")
    assert router(shell)["replicas"] == 3
    assert decoy.connections == 0


def test_in_doubt_it_reads_no_cluster_and_repeats_no_argument(shell, decoy):
    piped = f"{UPGRADE} --kubeconfig <(cat ~/real) --set password=hunter2"
    if shell.run("helm list --kubeconfig <(cat ~/real)", check=False).returncode != 0:
        # This Helm reads its kubeconfig twice, so give it a flag that podplace cannot be sure of.
        piped = f"{UPGRADE} --kube-context real --description --hunter2"
    refused = shell.run(piped, check=False)
    assert "cannot tell which cluster" in refused.stderr
    assert "hunter2" not in refused.stderr
    shell.run(f"PODPLACE_INVENTORY=hosts.ini {piped}")
    assert ("cluster-not-read" in ids(shell), router(shell)["replicas"]) == (True, 2)
    assert decoy.connections == 0


def test_the_cluster_decides_over_the_files_unless_live_is_off(kube, shell):
    stale = kube.api("GET", "/api/v1/nodes")
    stale["items"] = [it for it in stale["items"] if it["metadata"]["name"] != "infra3"]
    (shell.cwd / "stale.json").write_text(json.dumps(stale))
    hosts = (shell.cwd / "hosts.ini").read_text()
    (shell.cwd / "more.ini").write_text(hosts.replace("infra[1:2]", "infra[1:4]"))
    for variables, replicas in [
        ("PODPLACE_INVENTORY=stale.json", 3),
        ("PODPLACE_INVENTORY=stale.json PODPLACE_LIVE=false", 2),
        # infra4 has not joined yet.
        ("PODPLACE_INVENTORY=more.ini", 4),
    ]:
        shell.run(f"{variables} {UPGRADE}")
        assert router(shell)["replicas"] == replicas, variables


def test_without_kubectl_it_goes_by_the_files_or_says_what_to_give(shell):
    (shell.home / "bin").mkdir()
    for program in (HELMS[shell.helm] / "helm", BINARY):
        (shell.home / "bin" / program.name).symlink_to(program)
    refused = shell.run(f"PATH=~/bin {UPGRADE}", check=False)
    assert "cannot run kubectl" in refused.stderr
    assert "--inventory" in refused.stderr
    shell.run(f"PATH=~/bin PODPLACE_INVENTORY=hosts.ini PODPLACE_STRICT=1 {UPGRADE}")
    assert "cluster-not-read" in ids(shell)


@pytest.mark.parametrize("argument", ["explain", "--help", "--version", "--filename=shop.yaml"])
def test_what_would_replace_the_release_is_refused(shell, argument):
    done = shell.run(f"{UPGRADE} --post-renderer-args={argument}", check=False)
    assert (done.returncode, "a post-renderer takes no" in done.stderr) == (1, True), done.stderr


def test_a_terminal_gets_the_warnings_and_a_summary(shell):
    ours, theirs = pty.openpty()
    script = f"PODPLACE_DENY=rollout-adjusted {UPGRADE} >/dev/null 2>&1"
    command = ["setsid", "--ctty", "--wait", "bash", "-c", script]
    subprocess.run(command, cwd=shell.cwd, env=shell.env, stdin=theirs, check=True)
    assert select.select([ours], [], [], 10)[0]
    seen = os.read(ours, 65536).decode()
    assert "[rollout-adjusted]" in seen
    assert "podplace: placed 3 of 3 workloads (1 infra, 1 router, 1 worker)" in seen


def test_an_account_that_may_not_list_nodes(kube, shell):
    name = f"tenant{shell.helm}"
    kube.add_namespace(name)
    grant = f"create rolebinding {name} --clusterrole=admin -n {name}"
    # Helm needs this for --create-namespace, even where the namespace exists.
    kube.kubectl("create", "clusterrole", name, "--verb=create,patch", "--resource=namespaces")
    creating = f"create clusterrolebinding {name} --clusterrole={name}"
    shell.env["KUBECONFIG"] = account(kube, shell.home, name, grant, creating)
    shell.env["HELM_NAMESPACE"] = name
    # No container runs here, so the hook would never end.
    (shell.cwd / "chart/templates/migrate.yaml").unlink()
    install = f"helm upgrade --install shop ./chart {POST_RENDERER}"
    refused = shell.run(install, check=False)
    assert "nodes is forbidden" in refused.stderr
    assert "--inventory" in refused.stderr

    # The commands of the manual, with a node list from someone who may make one.
    kube.node_list(shell.cwd / "nodes.yaml")
    for block in blocks("start.md", "Without the right to list nodes"):
        script = block.replace("--namespace shop", f"--namespace {name}")
        shell.run(script.replace("=shop", f"={name}"), PODPLACE_REPORT="report.json")
        assert ("cluster-not-read" in ids(shell), router(shell)["replicas"]) == (True, 3)

    # Its own namespace still shows what is installed: this Job must keep its template.
    job = workload("once", "once", "Job") | {"apiVersion": "batch/v1"}
    del job["spec"]["selector"]
    job["spec"]["template"]["spec"]["restartPolicy"] = "Never"
    (shell.cwd / "chart/templates/once.yaml").write_text(json.dumps(job))
    shell.run("helm upgrade shop ./chart")
    shell.run(f"PODPLACE_INVENTORY=nodes.yaml {install}")
    tied = [it["object"] for it in report(shell)["findings"] if it["id"] == "tied"]
    assert f"Job {name}/once" in tied
    shell.run("helm uninstall shop")


def test_the_manuals_cluster_role_is_enough_and_all_of_it_is_needed(kube, podplace, tmp_path):
    (text,) = blocks("cli.md", "The rights that it needs", "yaml")
    role = yaml.safe_load(text)
    kube.apply(text)
    grant = f"create clusterrolebinding reader --clusterrole={role['metadata']['name']}"
    config = account(kube, tmp_path, "reader", grant)
    podplace("snapshot", "--strict", "--kubeconfig", config)

    granted = {name for rule in role["rules"] for name in rule["resources"]} - {"nodes"}
    role["rules"] = [{"apiGroups": [""], "resources": ["nodes"], "verbs": ["list"]}]
    kube.apply(json.dumps(role))

    def lacking():
        *_, marker = json.loads(podplace("snapshot", "--kubeconfig", config).stdout)["items"]
        return {name.split(".")[0].split("/")[0] for name in marker.get("lacks", [])}

    kube.wait("the smaller role", lambda: lacking() == granted, timeout=20)


def test_a_release_that_needs_another_is_judged_with_its_pods(kube, shell):
    """Each of three pods takes most of an infra node, so the second release has no room there."""
    item = workload("big", "cert-manager", replicas=3)
    item["spec"]["strategy"] = {"type": "Recreate"}
    item["spec"]["template"]["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "4100m"}}
    (shell.cwd / "big/templates").mkdir(parents=True)
    shutil.copy(ROOT / "examples/starter/Chart.yaml", shell.cwd / "big")
    (shell.cwd / "big/templates/big.yaml").write_text(json.dumps(item))

    def release(name, **more):
        own = {"name": name, "namespace": name, "chart": "./big", "postRenderer": "podplace"}
        return own | {"postRendererArgs": [f"--report={shell.cwd}/{name}.json"], **more}

    releases = [release("second", needs=["first/first"]), release("first", wait=True, timeout=40)]
    (shell.cwd / "helmfile.yaml").write_text(yaml.safe_dump({"releases": releases}))
    shell.run("helmfile sync")
    assert kube.spread("first") == {"infra1": 1, "infra2": 1, "infra3": 1}
    second = json.loads((shell.cwd / "second.json").read_text())
    assert "own-placement-kept" in {finding["id"] for finding in second["findings"]}
    assert "nodeSelector" not in json.dumps(second["workloads"][0]["patch"])
    shell.run("helmfile destroy")
    kube.wait("the pods to go", lambda: not kube.pods("first") and not kube.pods("second"))


def test_the_clusters_policy_lies_beneath_the_given_ones(kube, shell):
    shell.run(*blocks("policy.md", "The cluster's policy"))
    try:
        shell.run(UPGRADE)
        assert "no workload" not in json.dumps(report(shell)["findings"])
        assert router(shell)["role"] == "infra"
        (shell.cwd / "own.yaml").write_text("rules: [{match: {name: router}, role: none}]")
        shell.run(f"PODPLACE_POLICY=own.yaml {UPGRADE}")
        roles = {it["name"]: it["role"] for it in report(shell)["workloads"]}
        assert roles == {"metrics": "infra", "router": "none", "web": "infra"}
        shell.run("podplace snapshot > cluster.json")
    finally:
        kube.kubectl("delete", "configmap", "podplace", "-n", "kube-system")
    shell.run("podplace -i cluster.json -n default -f shop.yaml --report report.json")
    assert router(shell)["role"] == "infra"


def test_the_guard_warns_of_a_forgotten_post_renderer_and_never_denies(kube, shell):
    name = f"forgotten{shell.helm}"
    helm = f"helm upgrade --install shop ./starter --create-namespace -n {name}"
    guard = shell.run("podplace export guard --live --enforce").stdout
    own = [it for it in yaml.safe_load_all(guard) if it and "record" in it["metadata"]["name"]]
    kube.apply(yaml.safe_dump_all(own))

    def is_warned_of():
        assert "podplace" not in shell.run(f"{helm} --post-renderer podplace").stderr
        return "without podplace" in shell.run(helm).stderr

    kube.wait("the guard to be in force", is_warned_of)
    kube.kubectl("delete", "-f", "-", stdin=yaml.safe_dump_all(own))
    shell.run(f"helm uninstall shop -n {name}")


def test_each_command_reads_the_cluster_with_live(kube, tmp_path):
    shell = Shell(tmp_path, kubeconfig=kube.kubeconfig)
    shell.run("podplace snapshot > cluster.json")
    for command, option in [
        ("-f shop.yaml -n default", "-i"),
        ("explain -f shop.yaml -n default", "-i"),
        ("export patches -f shop.yaml -n default", "-i"),
        ("export guard", "-i"),
        ("nodes", "-i"),
        ("init", "-i"),
        ("audit", "-f"),
        ("drill", "-f"),
    ]:
        by_file = shell.run(f"podplace {command} {option} cluster.json", check=False)
        assert by_file.stdout
        for live in ("--live", f"--kubeconfig {shlex.quote(kube.kubeconfig)}"):
            assert shell.run(f"podplace {command} {live}", check=False).stdout == by_file.stdout


@pytest.mark.parametrize("command", ["audit", "drill", "nodes", "init"])
def test_at_a_terminal_a_command_with_nothing_to_read_reads_the_cluster(kube, command):
    _, theirs = pty.openpty()
    env = os.environ | {"KUBECONFIG": kube.kubeconfig}
    done = subprocess.run(
        [BINARY, command], stdin=theirs, capture_output=True, env=env, check=False
    )
    assert (done.returncode, bool(done.stdout)) == (0, True), done.stderr
