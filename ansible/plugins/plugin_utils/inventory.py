"""The play's inventory in the JSON of `ansible-inventory --list`, with templates resolved.

Ansible has no public way to its groups and raw variables; `hostvars` holds both.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Set
from typing import Any

from ansible import template
from ansible.constants import LOCALHOST
from ansible.inventory.group import Group
from ansible.inventory.host import Host

# The rest of Ansible's message may quote the template, and a password in it.
UNDEFINED = re.compile(r"'\w+' is undefined|has no attribute '[\w.-]+'")
EXPRESSION = re.compile(r"\{\{.*?\}\}", re.DOTALL)
# What podplace reads as one unknown word, and as text of which nothing is known.
HOLE, UNKNOWN = "{{ }}", "{% %}"


def reached_by(task: Any, variables: Any) -> set[str]:
    """The hosts for which the variables of the task, its roles and its play count."""
    if task is None:
        return set()
    hostvars = variables["hostvars"]
    pattern = _templar(variables).template(task.get_play().hosts)
    hosts = hostvars._inventory.get_hosts(pattern, ignore_limits=True, ignore_restrictions=True)
    # A play on the controller alone can only mean its variables for the whole cluster.
    return {host.name for host in hosts} - set(LOCALHOST) or set(hostvars._inventory.hosts)


def beyond_hostvars(variables: Any, needs: Mapping[str, Any]) -> list[str]:
    """The variables that could place something, and that a task sees otherwise than `hostvars`."""
    own = variables["hostvars"][variables["inventory_hostname"]]

    def differs(name: str) -> bool:
        try:
            value = variables[name]
            # A filter gets its variables resolved, and an action gets them raw.
            if isinstance(variables, dict):
                value = _templar(variables).template(value)
            return bool(value) and (name not in own or value != own[name])
        except Exception:  # Its template needs something that is not there.
            return name not in own

    return [name for name in needs["placingVariables"] if name in variables and differs(name)]


def listing(hostvars: Any, needs: Mapping[str, Any], task: Any, reached: Set[str]) -> Any:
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
        scope = {"play": task.get_play(), "task": task} if name in reached else {}
        variables = hostvars._variable_manager.get_vars(host=host, **scope)
        templar.available_variables = {**variables, "groups": members}
        resolved[name] = {
            key: _resolve(templar, variables[key]) for key in needs["variables"] if key in variables
        }
    return {**groups, "_meta": {"hostvars": resolved}}


def _templar(variables: Any) -> Any:
    return template.Templar(loader=variables["hostvars"]._loader, variables=variables)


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
    """Leaves only the expressions that fail, so that a missing fact spoils no label beside it."""
    errors: list[Exception] = []
    text = _without_failures(templar, text, errors, frozenset())
    reasons = dict.fromkeys(map(_why, errors or [error]))
    return {"__podplace_unresolved": text, "why": ", and ".join(reasons)}


def _without_failures(templar: Any, text: str, errors: list[Exception], outer: Set[str]) -> str:
    """`text` resolved, with a `HOLE` for what fails. `outer` are the variables that led here."""
    # From ansible-core 2.19 on, a part of a template is a template only if it is marked as one.
    trust = getattr(template, "trust_as_template", str)
    parts = []

    def attempt(expression: re.Match[str]) -> str:
        try:
            templar.template(trust(expression[0]))
        except Exception as error:
            name = expression[0].strip("{}- \n")
            inner = templar.available_variables.get(name)
            if isinstance(inner, str) and name not in outer:
                parts.append(_without_failures(templar, inner, errors, outer | {name}))
            else:
                errors.append(error)
                parts.append(HOLE)
            # Resolved text must not be taken for a template again, so it is put in afterwards.
            return f"__part_{len(parts) - 1}__"
        return expression[0]

    try:
        resolved = str(templar.template(trust(EXPRESSION.sub(attempt, text))))
    except Exception as error:
        errors.append(error)
        return UNKNOWN
    for number, part in enumerate(parts):
        resolved = resolved.replace(f"__part_{number}__", part)
    return resolved


def _why(error: Exception) -> str:
    undefined = UNDEFINED.findall(str(error))
    why = undefined[-1] if undefined else f"its template fails with {type(error).__name__}"
    return re.sub("^has", "a value has", why)
