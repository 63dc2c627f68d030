"""Inputs of any size whose parts all bear on each other, where a naive run would be quadratic."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import inputs
from inputs import HOSTNAME, INFRA, write
from measure import Command

Json = dict[str, Any]
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def _command(manifests: Iterable[str], nodes: Iterable[str], policy: Iterable[str]) -> Command:
    folder = Path(mkdtemp(dir="."))
    inventory, rules = write(folder / "nodes", nodes), write(folder / "policy", policy)
    return Command(["podplace", "-i", inventory, "-p", rules], write(folder / "input", manifests))


def _lines(objects: Iterable[Json]) -> Iterator[str]:
    return (json.dumps(one) + "\n" for one in objects)


def _deployment(number: int, replicas: int = 2, role: str | None = None, **pod: object) -> Json:
    name = f"w{number}"
    metadata: Json = {"name": name, "namespace": "shop"}
    metadata |= {"annotations": {"podplace/role": role}} if role else {}
    containers = [{"name": "main", "image": name}]
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": containers, **pod}}
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}


def _node(number: int, labels: Json, taints: Iterable[Json] = ()) -> Json:
    """Every other one is an infra node."""
    name = f"node-{number}"
    labels = {HOSTNAME: name} | ({INFRA: ""} if number % 2 else {}) | labels
    metadata, spec = {"name": name, "labels": labels}, {"taints": list(taints)}
    return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "spec": spec}


def _nodes(number: int) -> Iterator[str]:
    return _lines(_node(at, {}) for at in range(number))


def _term(kind: str, operator: str, number: int) -> Json:
    requirement = {"key": "app", "operator": operator, "values": [f"w{number}"]}
    term = {"topologyKey": HOSTNAME, "labelSelector": {"matchExpressions": [requirement]}}
    return {kind: {REQUIRED: [term]}}


def json_deployments() -> Iterator[str]:
    return _lines(map(_deployment, count()))


def placing(workloads: int = 500, services: int = 0, rules: int = 0, nodes: int = 5) -> Command:
    objects = chain(
        islice(inputs.workloads(), workloads),
        (inputs.service(n) + inputs.api_service(n) for n in range(services)),
    )
    command = _command(objects, inputs.node_list(nodes), inputs.rules(rules))
    return command.with_words("--role", "infra")


def mutual_anti_affinity(size: int) -> Command:
    """Each workload keeps all others off its node."""
    each = (_deployment(n, 1, affinity=_term("podAntiAffinity", "NotIn", n)) for n in range(size))
    return _command(_lines(each), _nodes(2 * size + 4), [])


def affinity_chain(size: int) -> Command:
    """Each needs the one before, and the first stays put, so every guess is taken back in turn."""
    links = (_deployment(n, 1, affinity=_term("podAffinity", "In", n - 1)) for n in range(1, size))
    return _command(_lines(chain([_deployment(0, 1, "none")], links)), _nodes(6), [])


def tenants(size: int) -> Command:
    """Each workload tolerates the taint of one node."""
    taints = [{"key": "tenant", "value": f"t{n}", "effect": "NoSchedule"} for n in range(size)]
    workloads = (_deployment(n, tolerations=[taint]) for n, taint in enumerate(taints))
    nodes = (_node(n, {}, [taint]) for n, taint in enumerate(taints))
    return _command(_lines(workloads), _lines(nodes), [])


def dedicated_roles(size: int) -> Command:
    """Each has a selector of two labels, and 500 workers must keep off them all."""
    pools = [{"pool": f"p{n}", "team": f"t{n}"} for n in range(size)]
    roles = {f"r{n}": {"selector": pool, "dedicated": True} for n, pool in enumerate(pools)}
    nodes = (_node(n, labels) for n, labels in enumerate([*pools, {}] * 10 + [{}] * 4))
    return _command(_lines(map(_deployment, range(500))), _lines(nodes), _lines([{"roles": roles}]))


def template(size: int) -> Command:
    """One line of JSON holds them all, and each gets its own record."""
    objects = [_deployment(n) for n in range(size)]
    whole = {"apiVersion": "v1", "kind": "Template", "metadata": {"name": "t"}, "objects": objects}
    return _command(_lines([whole]), _nodes(6), []).with_words("--role=infra")


# What grows, from which size, and how its input is made.
SHAPES: list[tuple[str, int, Callable[[int], Command]]] = [
    ("workloads", 2000, lambda size: placing(workloads=size)),
    ("Services", 2000, lambda size: placing(services=size)),
    ("rules", 1000, lambda size: placing(rules=size)),
    ("nodes", 2000, lambda size: placing(nodes=size)),
    ("workloads in mutual anti-affinity, and nodes", 200, mutual_anti_affinity),
    ("workloads in a chain of pod affinities", 200, affinity_chain),
    ("tenants, each with a workload and a tainted node", 300, tenants),
    ("dedicated roles, and nodes", 20, dedicated_roles),
    ("workloads in one Template", 1000, template),
]
