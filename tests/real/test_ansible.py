"""The collection's module and filter, under the current ansible-core and the oldest supported."""

import json
import re
import shutil
import subprocess

import pytest

from ansible_tools import CURRENT, OLDEST, PLAYBOOKS, Ansible
from conftest import RELEASED, ROOT, TOOLS
from manual import blocks

CASES = ROOT / "testdata/cases"
INVENTORIES = ROOT / "testdata/inventories"

SITE = """
all:
  vars:
    ansible_password: hunter2-unused
    node_labels_of_infra: {{region: infra, tier: !vault {vault}}}
kube_control_plane:
  hosts: {{cp1: }}
kube_node:
  hosts:
    app1:
    infra[1:2]:
      node_labels: "{{{{ hostvars[groups.kube_control_plane[0]].node_labels_of_infra }}}}"
proxies:
  hosts:
    proxy:
      node_labels: {{a: "{{{{ nowhere }}}}-hunter2"}}
"""

K3S = """
all:
  vars: {extra_server_args: --node-taint t:NoSchedule}
server:
  hosts:
    one:
      extra_server_args: >-
        {{ common }} --token {{ made_later }} {% if pool %}--node-label a={{ pool }}{% endif %}
      common: "--node-ip={{ own_ip }} --node-label g=h"
      own_ip: "{{ ansible_facts['eth0']['ipv4']['address'] }}"
      pool: b
      server_config_yaml:
        token: "{{ made_later }}"
        node-label: ["c={{ 'd' }}"]
agent:
  hosts:
    two:
      extra_agent_args: !unsafe "--kubelet-arg {{ text }} {% too %} --node-label e=f"
"""


@pytest.fixture(scope="module", params=[CURRENT, OLDEST])
def ansible(request, tmp_path_factory):
    return Ansible(request.param, tmp_path_factory.mktemp("ansible")).install_tarball()


def run_example(ansible):
    output = ansible.play("podplace.core.example", CASES / "router/hosts.ini")
    assert "edge1" in output
    assert "replicas: 2" in (ansible.home / "router.placed.yaml").read_text()


def test_the_example_runs_from_a_tarball(ansible):
    run_example(ansible)


@pytest.mark.parametrize("version", [CURRENT, OLDEST])
def test_the_example_runs_from_a_git_url(version, tmp_path):
    run_example(Ansible(version, tmp_path).install(f"git+file://{ROOT}#/ansible/"))


@pytest.mark.parametrize("name", ["controller", "user-pods", "router", "apiservice", "spread"])
def test_the_five_cases(ansible, name, tmp_path):
    case = CASES / name
    inventory, variables = case / "hosts.ini", {}
    if not inventory.exists():
        inventory, variables = "localhost,", {"nodes": case / "nodes.yaml"}
    ansible.play(PLAYBOOKS / "case.yml", inventory, case=case, out=tmp_path, **variables)
    assert (tmp_path / "placed.yaml").read_bytes() == (case / "expected.yaml").read_bytes()


def nodes_through_the_module(ansible, inventory, spy):
    ansible.play(PLAYBOOKS / "nodes.yml", inventory, env={"SPY": str(spy)})
    return json.loads((spy / "nodes.json").read_text())["nodes"]


def test_templates_are_resolved_and_only_listed_variables_handed_over(ansible, podplace, tmp_path):
    fixture = INVENTORIES / "kubespray-templated"
    nodes = nodes_through_the_module(ansible, fixture / "hosts.yml", tmp_path)
    for node in nodes.values():
        del node["roles"]
    assert nodes == json.loads((fixture / "expected.json").read_text())["nodes"]

    hostvars = json.loads((tmp_path / "handed.json").read_text())["_meta"]["hostvars"]
    listed = json.loads(podplace("inventory-variables").stdout)["variables"]
    assert {name for variables in hostvars.values() for name in variables} <= set(listed)
    assert (tmp_path / "mode").read_text() == "700\n"


def test_module_and_binary_agree_on_a_run_time_group(ansible, podplace, tmp_path):
    inventory = INVENTORIES / "kubespray/hosts.ini"
    nodes = nodes_through_the_module(ansible, inventory, tmp_path)
    assert nodes == json.loads(podplace("nodes", "-o", "json", "-i", inventory).stdout)["nodes"]
    assert nodes["otter1"]["labels"] == {"pool": "general"}


def test_what_is_not_needed_may_be_undefined_or_look_like_jinja(ansible, tmp_path):
    (tmp_path / "hosts.yml").write_text(K3S)
    nodes = nodes_through_the_module(ansible, tmp_path / "hosts.yml", tmp_path)
    assert nodes["one"]["labels"].items() >= {"a": "b", "c": "d", "g": "h"}.items()
    assert nodes["two"]["labels"]["e"] == "f"


@pytest.fixture
def site(ansible, tmp_path):
    """An inventory with vault, a run-time group and a broken host that is no node."""
    (tmp_path / "password").write_text("sesame")
    unlock = f"--vault-password-file={tmp_path / 'password'}"
    (tmp_path / "value").write_text("edge")
    ansible.run("ansible-vault", "encrypt", unlock, tmp_path / "value")
    vault = json.dumps((tmp_path / "value").read_text())
    (tmp_path / "hosts.yml").write_text(SITE.format(vault=vault))
    (tmp_path / "group_vars").mkdir()
    (tmp_path / "group_vars/k8s_cluster.yml").write_text(
        "node_labels: {peers: 'n{{ groups.k8s_cluster | length }}'}"
    )
    return tmp_path / "hosts.yml", unlock


def test_options_failures_and_secrets(ansible, site, tmp_path):
    source = (PLAYBOOKS / "files/app.yaml").read_text()
    (tmp_path / "old.yaml").write_text(source.replace("hunter2-new", "hunter2-old"))
    (tmp_path / "broken.yaml").write_text("kind: Secret\ndata: {a: hunter2-broken\n")
    (tmp_path / "link").symlink_to("remote.yaml")
    stray = {"PODPLACE_ROUTER_REPLICAS": "1", "PODPLACE_POLICY": "absent", "PODPLACE_STRICT": "1"}

    options = ["-vvvv", "--diff"]
    output = ansible.play(PLAYBOOKS / "module.yml", *site, *options, env=stray, out=tmp_path)

    assert "hunter2" not in output
    for shown in ["+  replicas: 2", "-# (a line of a Secret)", "No diff is shown"]:
        assert shown in output
    assert "[WARNING]: podplace [replicas-not-counted]" in output
    assert not (ansible.home / "pwned").exists()
    assert not (tmp_path / "unused").exists()

    placed = (tmp_path / "old.yaml").read_text()
    assert "replicas: 2" in placed
    # The record joins the annotations, before their closing brace.
    assert all(line.removesuffix("}") in placed for line in source.splitlines())
    assert (tmp_path / "old.yaml").stat().st_mode & 0o777 == 0o640
    assert placed == (tmp_path / "remote.yaml").read_text()
    assert placed == (tmp_path / "broken.yaml").read_text()


def test_a_folder_or_list_is_placed_as_one_stream(ansible, tmp_path):
    source, addon = ROOT / "examples/ansible/templates/meter", tmp_path / "addon"
    (addon / "api").mkdir(parents=True)
    values = {"meter_namespace": "x", "meter_replicas": "1"}
    deploy, service = (
        re.sub(
            r"\{\{ (\w+) \}\}", lambda it: values[it[1]], (source / f"{name}.yaml.j2").read_text()
        )
        for name in ("deployment", "service")
    )
    (addon / "deploy.yaml").write_text(deploy)
    (addon / "deploy.yaml").chmod(0o640)
    (addon / "service.yaml").write_text("\ufeff" + service, newline="\r\n")
    (addon / "README.md").write_text("{ no manifest")
    target = {"name": "meter", "namespace": "x"}
    api = {"kind": "APIService", "metadata": {"name": "v1.meter"}, "spec": {"service": target}}
    (addon / "api/api.json").write_text(
        json.dumps(api | {"apiVersion": "apiregistration.k8s.io/v1"})
    )

    ansible.play(PLAYBOOKS / "files.yml", ROOT / "examples/hosts.ini", addon=addon, out=tmp_path)

    for name in ("service.yaml", "api/api.json"):
        assert (tmp_path / "a/addon" / name).read_bytes() == (addon / name).read_bytes()
    assert (tmp_path / "a/addon/deploy.yaml").stat().st_mode & 0o777 == 0o640


def test_the_manuals_add_on_is_placed_once(ansible, tmp_path):
    example = shutil.copytree(ROOT / "examples/ansible", tmp_path / "example")
    (shown,) = blocks("ansible.md", "The module", "yaml")
    assert shown == (example / "addon.yml").read_text()

    def changes(*flags):
        output = ansible.play(example / "addon.yml", ROOT / "examples/hosts.ini", *flags)
        return re.search(r"changed=(\d)", output)[1], (example / "addons").exists()

    assert [changes("--check"), changes(), changes()] == [("1", False), ("1", True), ("0", True)]
    placed = {path.name: path.read_text() for path in (example / "addons/meter").iterdir()}
    assert set(placed) == {"deployment.yaml", "service.yaml", "webhook.yaml"}
    assert "node-role.kubernetes.io/infra" in placed["deployment.yaml"]
    assert "nodeSelector" in placed["deployment.yaml"]
    assert "{{" not in "".join(placed.values())


def test_the_variables_of_a_play_count_or_are_warned_of(ansible, tmp_path):
    hosts = "[masters]\nhead1\n[workers]\nbox1\n[lb]\nfront\n[all:vars]\nrke2_version=v1.31.1\n"
    (tmp_path / "hosts.ini").write_text(hosts)
    ansible.play(PLAYBOOKS / "variables.yml", tmp_path / "hosts.ini")


def test_the_released_collection_works_with_this_binary(tmp_path):
    archive = subprocess.check_output(["git", "archive", RELEASED, "ansible"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive, check=True)
    released = Ansible(CURRENT, tmp_path / "home").install_tarball(tmp_path / "ansible")
    case = CASES / "router"
    released.play(PLAYBOOKS / "case.yml", case / "hosts.ini", case=case, out=tmp_path)
    assert (tmp_path / "placed.yaml").read_bytes() == (case / "expected.yaml").read_bytes()


def test_the_documentation_lists_every_option(ansible, podplace):
    def page(kind, name):
        output = ansible.run("ansible-doc", "--json", "--type", kind, name)
        return json.JSONDecoder().raw_decode(output, output.index("{\n"))[0][name]

    flags = set(re.findall(r"(?m)^ +(?:-\w, )?--([\w-]+)", podplace("--help").stdout))
    assert "router-selector" in flags
    flags -= {"filename", "report", "help", "version"}
    # A play reads the cluster with its own modules, and passes the objects as `inventory`.
    flags -= {"live", "kubeconfig", "context", "request-timeout"}
    options = {flag.replace("-", "_") for flag in flags}
    for kind in ("module", "filter"):
        found = page(kind, "podplace.core.place")
        assert set(found["doc"]["options"]) >= options
        assert "podplace.core.place" in found["examples"]
    role = page("role", "podplace.core.helm_release")
    assert "helm_release_chart" in role["entry_points"]["main"]["options"]


def test_ansible_lint(tmp_path):
    # It leaves files beside what it checks.
    copy = shutil.copytree(ROOT / "ansible", tmp_path / "collection")
    # Offline, it resolves the collection's own modules only if that is installed.
    lint = Ansible(CURRENT, tmp_path / "home").install(copy)
    output = lint.run("ansible-lint", "--offline", "--strict", "--profile=production", cwd=copy)
    assert "Profile 'production' was required, and it passed" in output


@pytest.mark.parametrize(
    "command", [["mypy"], ["ruff", "check", "ansible"], ["ruff", "format", "--check", "ansible"]]
)
def test_python_linters(command):
    subprocess.run([TOOLS / "python/bin" / command[0], *command[1:]], cwd=ROOT, check=True)
