"""The role helm_release, and the filter with kubernetes.core, against a real control plane."""

import base64
import json
import shutil
import textwrap

import pytest

from ansible_tools import CURRENT, OLDEST, PLAYBOOKS, WITH_KUBERNETES, Ansible
from conftest import TOOLS
from kube import INFRA, Kube, kubeadm_nodes
from manual import blocks

PASSWORD = "hunter2-of-the-release"
USUAL = {"values": {"password": PASSWORD}}


@pytest.fixture(scope="module")
def kube():
    with Kube(kubeadm_nodes(infra=3)) as cluster:
        yield cluster


class Release:
    def __init__(self, kube, version, helm, folder):
        self.kube, self.namespace, self.helm, self.folder = kube, helm, helm, folder
        # So that a test can change the nodes by the inventory alone.
        self.options = ["--extra-vars=helm_release_snapshot=false"]
        self.ansible = Ansible(version, folder / "ansible").install_tarball()
        self.chart = shutil.copytree(PLAYBOOKS / "chart", folder / "chart")
        self.env = {f"HELM_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}
        self.env |= {"KUBECACHEDIR": str(folder / "kube"), "PODPLACE_ROUTER_REPLICAS": "1"}

    def run(self, infra, steps, *options):
        """Returns the result of each step."""
        (self.folder / "hosts.ini").write_text(
            "[kube_control_plane]\ncp1\n[kube_node]\napp[1:2]\n"
            f"infra[1:{infra}] node_labels=\"{{'{INFRA}': ''}}\"\n"
        )
        (self.folder / "steps.json").write_text(json.dumps({"steps": steps}))
        output = self.ansible.play(
            PLAYBOOKS / "release.yml",
            self.folder / "hosts.ini",
            f"--extra-vars=@{self.folder / 'steps.json'}",
            *["-vvvv", "--diff", *self.options, *options],
            env=self.env,
            out=self.folder,
            helm_release_chart=self.chart,
            helm_release_namespace=self.namespace,
            helm_release_kubeconfig=self.kube.kubeconfig,
            helm_release_executable=TOOLS / self.helm / "bin/helm",
        )
        assert PASSWORD not in output
        assert base64.b64encode(PASSWORD.encode()).decode() not in output
        return json.loads((self.folder / "results.json").read_text())

    def outcomes(self, *args):
        return [r.get("msg") or (r["changed"], r["revision"]) for r in self.run(*args)]

    def get(self, path):
        return self.kube.api("GET", path.format(f"namespaces/{self.namespace}"))

    def routers(self):
        self.kube.settle(self.namespace)
        return self.kube.spread(self.namespace)

    def password(self):
        return base64.b64decode(self.get("/api/v1/{}/secrets/login")["data"]["password"]).decode()


@pytest.mark.parametrize(("version", "helm"), [(CURRENT, "main"), (OLDEST, "helm3")])
def test_upgrades_when_something_changed_and_only_then(kube, version, helm, tmp_path):
    release = Release(kube, version, helm, tmp_path)

    assert release.outcomes(2, [USUAL]) == [(True, 1)]
    assert list(release.routers().values()) == [1, 1]
    assert release.password() == PASSWORD

    assert release.outcomes(3, [USUAL], "--check") == [(True, 2)]
    assert release.get("/apis/apps/v1/{}/deployments/router")["spec"]["replicas"] == 2

    assert release.outcomes(3, [USUAL, USUAL]) == [(True, 2), (False, 2)]
    assert release.routers() == {"infra1": 1, "infra2": 1, "infra3": 1}

    config = release.chart / "charts/sub/templates/config.yaml"
    config.write_text(config.read_text().replace("first", "second"))
    policy = {
        "policy": {"roles": {"router": {"tolerations": [{"key": "edge", "operator": "Exists"}]}}}
    }
    *changes, refusal, failure, invalid = release.outcomes(
        3,
        [
            USUAL,
            USUAL | {"podplace": policy},
            {"podplace": policy},
            {"podplace": {"router_selector": "zone=nowhere"}},
            {"values": {"password": PASSWORD, "fail": True}},
            {"values": {"invalid": True}, "podplace": policy},
        ],
    )
    assert changes == [(True, 3), (True, 4), (True, 5)]
    assert release.get("/api/v1/{}/configmaps/sub")["data"] == {"edition": "second"}
    router = release.get("/apis/apps/v1/{}/deployments/router")["spec"]["template"]["spec"]
    assert "edge" in [toleration["key"] for toleration in router["tolerations"]]
    assert release.password() == "none"
    assert "error[no-eligible-nodes]" in refusal
    assert "0/6 nodes are available" in refusal
    assert "bad password ********" in failure
    assert "stringData" in invalid
    for secret in ("918274", "differsOnEveryRun", base64.b64encode(b"none").decode()):
        assert secret not in invalid
    assert not list(tmp_path.glob("DATA/plugins/*"))


def crd(kind, group):
    version = {"name": "v1", "served": True, "storage": True}
    spec = {
        "group": group,
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": f"{kind.lower()}s"},
        "versions": [version | {"schema": {"openAPIV3Schema": {"type": "object"}}}],
    }
    head = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
    return json.dumps(head | {"metadata": {"name": f"{kind.lower()}s.{group}"}, "spec": spec})


@pytest.mark.parametrize(("version", "helm"), [(CURRENT, "main"), (OLDEST, "helm3")])
def test_a_chart_with_crds_and_one_that_follows_the_clusters_apis(kube, version, helm, tmp_path):
    release, group = Release(kube, version, helm, tmp_path), f"{helm}.example.com"
    release.namespace = f"crds-{helm}"
    (release.chart / "crds").mkdir()
    (release.chart / "crds/gadget.yaml").write_text(crd("Gadget", group))
    (release.chart / "templates/own.yaml").write_text(
        f"apiVersion: {group}/v1\nkind: Gadget\nmetadata: {{name: a}}\n"
        f'{{{{ if .Capabilities.APIVersions.Has "{group}/v1/Watch" }}}}\n---\n'
        f"apiVersion: {group}/v1\nkind: Watch\nmetadata: {{name: a}}\n{{{{ end }}}}\n"
        '{{ with .Values.words }}{{ fail (printf "got %s" (toJson .)) }}{{ end }}\n'
    )

    assert release.outcomes(2, [USUAL], "--check") == [(True, 1)]
    assert kube.kubectl("get", "crd", f"gadgets.{group}", check=False).returncode == 1
    assert release.outcomes(2, [USUAL, USUAL]) == [(True, 1), (False, 1)]
    assert release.get(f"/apis/{group}/v1/{{}}/gadgets/a")

    kube.apply(crd("Watch", group))
    kube.kubectl("wait", "--for=condition=Established", f"crd/watchs.{group}")
    shutil.rmtree(tmp_path / "kube", ignore_errors=True)
    (tmp_path / "password").write_text("sesame")
    unlock = f"--vault-password-file={tmp_path / 'password'}"
    vaulted = release.ansible.run("ansible-vault", "encrypt_string", unlock, "-n", "sly", "meadow")
    (tmp_path / "vault.yml").write_text(
        vaulted[vaulted.index("sly:") :].replace("Encryption successful", "")
    )
    words = {"class": "nginx", "host": "shop.example.com", "a": "{{ sly }}", "apiKey": "garden"}
    steps = [USUAL, {"values": {"words": words | {"b": "x9Qz7Lk2"}}}]
    upgrade, failure = release.outcomes(2, steps, unlock, f"--extra-vars=@{tmp_path}/vault.yml")
    assert upgrade == (True, 2)
    assert release.get(f"/apis/{group}/v1/{{}}/watchs/a")
    shown = json.loads(failure[failure.index("got {") + 4 :].splitlines()[0])
    assert list(shown.values()) == ["********"] * 5


def test_the_filter_moves_a_workload_through_kubernetes_core(kube, tmp_path):
    ansible = Ansible(WITH_KUBERNETES, tmp_path / "home").install_tarball()
    (task,) = blocks("ansible.md", "The filter", "yaml")
    play = "- hosts: localhost\n  gather_facts: false\n  tasks:\n" + textwrap.indent(task, "    ")
    (tmp_path / "play.yml").write_text(play)
    kube.kubectl("create", "namespace", "ledger")
    deployment = ["create", "deployment", "ledger", "--image=ledger", "--namespace=ledger"]
    app = json.loads(kube.kubectl(*deployment, "--dry-run=client", "--output=json").stdout)

    def nodes_after_a_run():
        (tmp_path / "app.yaml").write_text(json.dumps(app, indent=2))
        env = {"K8S_AUTH_KUBECONFIG": str(kube.kubeconfig), "TMPDIR": str(tmp_path)}
        ansible.play(tmp_path / "play.yml", "localhost,", env=env)
        kube.settle("ledger")
        return [node.rstrip("123") for node in kube.spread("ledger")]

    assert nodes_after_a_run() == ["app"]
    app["metadata"]["annotations"] = {"podplace/role": "infra"}
    assert nodes_after_a_run() == ["infra"]


def test_the_role_reads_helms_cluster_and_the_module_takes_a_snapshot(kube, podplace, tmp_path):
    release = Release(kube, CURRENT, "main", tmp_path)
    release.namespace, release.options = "live", []
    # The inventory lacks the third infra node.
    assert release.outcomes(2, [USUAL, USUAL]) == [(True, 1), (False, 1)]
    assert release.routers() == {"infra1": 1, "infra2": 1, "infra3": 1}

    snapshot = tmp_path / "cluster.json"
    snapshot.write_text(podplace("snapshot", "--kubeconfig", kube.kubeconfig).stdout)
    release.ansible.play(PLAYBOOKS / "snapshot.yml", tmp_path / "hosts.ini", snapshot=snapshot)
