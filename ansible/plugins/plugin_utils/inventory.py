"""The play's inventory in the JSON of `ansible-inventory --list`, with templates resolved.

Ansible has no public way to its groups and raw variables; `hostvars` holds both.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from ansible import template
from ansible.inventory.group import Group
from ansible.inventory.host import Host

# The rest of Ansible's message may quote the template, and a password in it.
UNDEFINED = re.compile(r"'\w+' is undefined|has no attribute '[\w.-]+'")
EXPRESSION = re.compile(r"\{\{.*?\}\}", re.DOTALL)


def listing(hostvars: Any, needs: Mapping[str, Any]) -> dict[str, Any]:
    """`needs` is what `podplace inventory-variables` prints."""
    inventory = hostvars._inventory
    hosts = {name: _twin(host) for name, host in inventory.hosts.items()}
    members = {name: list(names) for name, names in inventory.get_groups_dict().items()}
    groups: dict[str, Any] = {
        name: {
            "hosts": [host.name for host in group.hosts],
            "children": [child.name for child in group.child_groups],
        }
        for name, group in inventory.groups.items()
    }
    groups["all"]["hosts"] = list(hosts)

    for wanted in needs["runTimeGroups"]:
        name = wanted["name"]
        group = inventory.groups.get(name) or _top_level_group(name)
        for member in [host for source in wanted["from"] for host in members.get(source, [])]:
            if hosts[member].add_group(group):
                members.setdefault(name, []).append(member)
                groups.setdefault(name, {"hosts": []})["hosts"].append(member)

    templar = template.Templar(loader=hostvars._loader)
    resolved = {}
    for name, host in hosts.items():
        variables = hostvars._variable_manager.get_vars(host=host)
        templar.available_variables = {**variables, "groups": members}
        resolved[name] = {
            key: _resolve(templar, variables[key]) for key in needs["variables"] if key in variables
        }
    return {**groups, "_meta": {"hostvars": resolved}}


def _twin(host: Any) -> Any:
    """A copy that can join groups without the play noticing."""
    twin = Host(host.name)
    twin.vars, twin.groups = host.vars, list(host.groups)
    return twin


def _top_level_group(name: str) -> Any:
    group = Group(name)
    group.depth = 1
    return group


def _resolve(templar: Any, raw: object) -> object:
    """Marks what fails instead of raising: only podplace knows whether it needs that part."""
    try:
        value = json.loads(json.dumps(templar.template(raw), default=str))
    except Exception as error:  # Filters and lookups may raise anything.
        if isinstance(raw, Mapping):
            return {str(key): _resolve(templar, item) for key, item in raw.items()}
        if isinstance(raw, list):
            return [_resolve(templar, item) for item in raw]
        if not isinstance(raw, str):
            return {"__podplace_unresolved": "{{ }}", "why": "Ansible cannot decrypt it"}
        return _resolve_in_part(templar, raw, error)
    return {"__ansible_unsafe": value}


def _resolve_in_part(templar: Any, text: str, error: Exception) -> dict[str, str]:
    """Leaves only the expressions that fail, so that a missing token spoils no label beside it."""
    # From ansible-core 2.19 on, a part of a template is a template only if it is marked as one.
    trust = getattr(template, "trust_as_template", str)
    errors = []

    def attempt(expression: re.Match[str]) -> str:
        try:
            return str(templar.template(trust(expression[0])))
        except Exception as own:
            errors.append(own)
            return expression[0]

    if "{%" not in text and "{#" not in text:
        text = EXPRESSION.sub(attempt, text)
    reasons = dict.fromkeys(map(_why, errors or [error]))
    return {"__podplace_unresolved": text, "why": ", and ".join(reasons)}


def _why(error: Exception) -> str:
    undefined = UNDEFINED.findall(str(error))
    why = undefined[-1] if undefined else f"its template fails with {type(error).__name__}"
    return re.sub("^has", "a value has", why)
