"""The options that the module, the filter and the role share, and their form as flags."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ansible.module_utils.common.arg_spec import ArgumentSpecValidator

from .failure import Failure

SELECTORS = ("controller_selector", "infra_selector", "router_selector")
# Each is the flag of the same name. `edition` is undocumented: podplace only refuses a 1.
VALUES = ("edition", "installer", "kube_version", "namespace", "record", "role", "router_replicas")
LISTS = ("allow", "deny")

OPTIONS: dict[str, dict[str, Any]] = {
    **{name: {"type": "str"} for name in VALUES},
    **{name: {"type": "raw"} for name in (*SELECTORS, "inventory", "kube_version", "policy")},
    **{name: {"type": "list", "elements": "str", "default": []} for name in LISTS},
    "executable": {"type": "path", "default": "podplace"},
    "record": {"type": "bool"},
    "router_replicas": {"type": "int"},
    "strict": {"type": "bool", "default": False},
}


def checked(options: Mapping[str, Any]) -> dict[str, Any]:
    """podplace's options with their defaults, where no task has validated them."""
    result = ArgumentSpecValidator(OPTIONS).validate(dict(options))
    if result.error_messages:
        raise Failure("wrong options for podplace: " + "; ".join(result.error_messages))
    return dict(result.validated_parameters)


def flags(options: Mapping[str, Any]) -> list[str]:
    """All but those that name files."""
    if isinstance(options["kube_version"], float):
        raise Failure("put kube_version in quotes: as a number, 1.30 is 1.3")
    values = {name: options[name] for name in VALUES}
    values |= {name: _selector(name, options[name]) for name in SELECTORS}
    pairs = [*values.items(), *((name, item) for name in LISTS for item in options[name])]
    return [
        *(f"--{name.replace('_', '-')}={text}" for name, text in pairs if text not in (None, "")),
        *(["--strict"] if options["strict"] else []),
    ]


def as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _selector(name: str, selector: object) -> object:
    """A dict of labels becomes kubectl's syntax."""
    if not isinstance(selector, Mapping):
        return selector
    terms = []
    for key, value in selector.items():
        if isinstance(value, float):
            raise Failure(f"put the value of {key} in {name} in quotes: as a number, 1.10 is 1.1")
        text = "" if value is None else str(value).lower() if isinstance(value, bool) else value
        if set(f"{key}{text}") & set(",=!"):
            raise Failure(f"{name} has a key or value that no label can have")
        terms.append(f"{key}={text}")
    return ",".join(terms)
