"""podplace against the real ansible-inventory, on generated inventories.

INVENTORY_SEEDS=500 runs more of them.
"""

import ast
import json
import os
import subprocess

import pytest

from inventory_generator import KUBESPRAY, OPENSHIFT, Generator

ROLE = "node-role.kubernetes.io/"
NOT_NODES = {"etcd", "lb"}


def ansible_inventory(options, folder):
    # Without these, Ansible passes over a source that it cannot parse.
    strict = {"ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED": "true"}
    result = subprocess.run(
        ["ansible-inventory", "--list", *options],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=folder,
        env=os.environ | strict,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def hosts_of(text):
    """Yields each host's name, the groups that list it, all its groups, and its variables."""
    listing = json.loads(text, object_hook=lambda found: found.get("__ansible_unsafe", found))
    variables = listing.pop("_meta")["hostvars"]

    def members(name):
        group = listing.get(name, {})
        return set(group.get("hosts", [])).union(*map(members, group.get("children", [])))

    groups = {name: members(name) for name in listing}
    for host in groups["all"]:
        own = {name for name, group in listing.items() if host in group.get("hosts", [])}
        yield host, own, {name for name in groups if host in groups[name]}, variables.get(host, {})


def node(labels, taints=(), schedulable=True):
    labels = ast.literal_eval(labels) if isinstance(labels, str) else labels
    return {
        "labels": {key: str(value) for key, value in labels.items()},
        "taints": [
            dict(zip(["key", "value", "effect"], taint.replace("=", ":").split(":"), strict=True))
            for taint in taints
        ],
        "schedulable": schedulable,
    }


def name_of(host, variables, installer):
    return str(variables.get(installer.name, host)).replace("{{ inventory_hostname }}", host)


def plain(text):
    return {
        host: node(variables.get("node_labels", {}), variables.get("node_taints", []))
        for host, own, _, variables in hosts_of(text)
        if not own <= NOT_NODES
    }


def kubespray(text):
    nodes = {}
    for host, _, groups, variables in hosts_of(text):
        labels = variables.get("node_labels")
        labels = labels if isinstance(labels, dict) else {}
        if "kube_control_plane" in groups:
            labels = labels | {ROLE + "control-plane": ""}
        roles = {"kube_control_plane": "control-plane", "calico_rr": "calico-rr"}
        taints = [f"{ROLE}{role}=:NoSchedule" for group, role in roles.items() if group in groups]
        taints = ([] if "kube_node" in groups else taints) + variables.get("node_taints", [])
        if groups & set(KUBESPRAY.groups):
            nodes[name_of(host, variables, KUBESPRAY)] = node(labels, taints)
    return nodes


def openshift(text):
    hosts = [host for host in hosts_of(text) if host[2] & set(OPENSHIFT.groups)]
    nodes = {}
    for host, _, groups, variables in hosts:
        word = str(variables.get("openshift_schedulable", True)).lower()
        found = node(
            variables.get("openshift_node_labels", {}),
            schedulable=word in ("true", "yes", "on", "1"),
        )
        labels = found["labels"]
        if "masters" in groups:
            labels[ROLE + "master"] = "true"
        if len(hosts) == 1 or ("masters" not in groups and labels.get("region") != "infra"):
            labels[ROLE + "compute"] = "true"
        if groups & {"nodes", "new_nodes"}:
            nodes[name_of(host, variables, OPENSHIFT).lower()] = found
    return nodes


@pytest.mark.parametrize("seed", range(int(os.environ.get("INVENTORY_SEEDS", "40"))))
def test_agrees_with_ansible_inventory(podplace, tmp_path, seed):
    installer = OPENSHIFT if seed % 3 == 0 else KUBESPRAY
    sources = Generator(seed, installer).write(tmp_path)
    options = [word for source in sources for word in ("-i", str(source))]
    listing = ansible_inventory(options, tmp_path)

    def nodes(*args, stdin=""):
        found = json.loads(podplace("nodes", "-o", "json", *args, stdin=stdin).stdout)["nodes"]
        return {name: {k: v for k, v in n.items() if k != "roles"} for name, n in found.items()}

    expected = openshift(listing) if installer is OPENSHIFT else kubespray(listing)
    # Random groups may lack a control plane, and such an inventory is not taken for Kubespray's.
    named = ["--installer", "kubespray"] if installer is KUBESPRAY else []
    assert nodes(*options, *named) == expected
    assert nodes("-i", "/dev/stdin", *named, stdin=listing) == expected

    # As a plain inventory, it also shows the hosts that are in none of the installer's groups.
    policy = tmp_path / "policy.yaml"
    policy.write_text("installer: plain\n")
    assert nodes("-p", str(policy), *options) == plain(listing)
