"""The role helm_release, against a real control plane."""

import base64
import json
import shutil

import pytest

from ansible_tools import CURRENT, OLDEST, PLAYBOOKS, Ansible
from conftest import TOOLS
from kube import INFRA, Kube, kubeadm_nodes

PASSWORD = "hunter2-of-the-release"
USUAL = {"values": {"password": PASSWORD}}


@pytest.fixture(scope="module")
def kube():
    with Kube(kubeadm_nodes(infra=3)) as cluster:
        yield cluster


class Release:
    def __init__(self, kube, version, helm, folder):
        self.kube, self.namespace, self.folder = kube, helm, folder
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
            *["-vvvv", "--diff", *options],
            env=self.env,
            out=self.folder,
            helm_release_chart=self.chart,
            helm_release_namespace=self.namespace,
            helm_release_kubeconfig=self.kube.kubeconfig,
            helm_release_executable=TOOLS / self.namespace / "bin/helm",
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
