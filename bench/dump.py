"""What `kubectl get nodes,all -A -o json` prints for a large cluster."""

import json
import random
import textwrap
from collections.abc import Iterator
from string import Template
from typing import Any

import inputs

Json = dict[str, Any]
TIME = "2026-01-01T00:00:00Z"
HASH = "5d4f8c7b9"
REPLICAS = 10


def _object(api: str, kind: str, name: str, labels: Json, owner: Json | None, **rest: Json) -> Json:
    metadata: Json = {"creationTimestamp": TIME, "labels": labels, "name": name}
    metadata |= {"namespace": "team-$team", "resourceVersion": "1234567", "uid": "0" * 36}
    if owner:
        reference = {"apiVersion": "apps/v1", "controller": True, "uid": "0" * 36, **owner}
        metadata["ownerReferences"] = [reference]
    return {"apiVersion": api, "kind": kind, "metadata": metadata, **rest}


def pod_spec(app: str) -> Json:
    container = {
        "env": [{"name": "LOG_LEVEL", "value": "info"}],
        "image": f"example.com/{app}:1",
        "imagePullPolicy": "IfNotPresent",
        "name": "app",
        "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}],
        "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}},
        "terminationMessagePath": "/dev/termination-log",
    }
    return {"containers": [container], "dnsPolicy": "ClusterFirst", "restartPolicy": "Always"}


def _pod(app: str) -> Json:
    tolerations = [
        {"effect": "NoExecute", "key": f"node.kubernetes.io/{state}", "operator": "Exists"}
        for state in ("not-ready", "unreachable")
    ]
    token = {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}}
    volumes = [{"name": "kube-api-access", "projected": {"sources": [token]}}]
    spec = pod_spec(app) | {
        "nodeName": "node-$node",
        "tolerations": tolerations,
        "volumes": volumes,
    }
    conditions = [
        {"lastProbeTime": None, "lastTransitionTime": TIME, "status": "True", "type": name}
        for name in ("Initialized", "Ready", "PodScheduled")
    ]
    running = {"name": "app", "ready": True, "state": {"running": {"startedAt": TIME}}}
    status = {"conditions": conditions, "containerStatuses": [running], "phase": "Running"}
    labels = {"app": app, "pod-template-hash": HASH}
    owner = {"kind": "ReplicaSet", "name": f"{app}-{HASH}"}
    return _object("v1", "Pod", f"{app}-{HASH}-$number", labels, owner, spec=spec, status=status)


def _owners(app: str) -> Iterator[Json]:
    labels = {"app": app}
    template = {"metadata": {"labels": labels}, "spec": pod_spec(app)}
    spec = {"replicas": REPLICAS, "selector": {"matchLabels": labels}, "template": template}
    owner = {"kind": "Deployment", "name": app}
    yield _object("v1", "Service", app, labels, None, spec={"selector": labels})
    yield _object("apps/v1", "Deployment", app, labels, None, spec=spec)
    yield _object("apps/v1", "ReplicaSet", f"{app}-{HASH}", labels, owner, spec=spec)


def _text(item: object) -> str:
    return textwrap.indent(json.dumps(item, indent=4), " " * 8)


def _items(nodes: int, pods: int) -> Iterator[str]:
    """Objects are spelled once and filled in, since Python takes a minute to spell them all."""
    rng, apps = random.Random(1), range(pods // REPLICAS)
    pod = Template(_text(_pod("app-${app}")))
    owners = [Template(_text(owner)) for owner in _owners("app-${app}")]
    yield from (_text(inputs.node(number, is_sized=True)) for number in range(nodes))
    for app in apps:
        for number in range(REPLICAS):
            yield pod.substitute(app=app, team=app // 20, number=number, node=rng.randrange(nodes))
    yield from (owner.substitute(app=app, team=app // 20) for app in apps for owner in owners)


def dump(nodes: int, pods: int) -> Iterator[str]:
    yield '{\n    "apiVersion": "v1",\n    "items": [\n'
    for at, item in enumerate(_items(nodes, pods)):
        yield ",\n" * (at > 0) + item
    yield '\n    ],\n    "kind": "List"\n}\n'
