"""Generates the benchmark's inputs, piece by piece, so that this process stays small."""

import json
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

INFRA = "node-role.kubernetes.io/infra"
HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"


def write(path: Path, pieces: Iterable[str], size: int | None = None) -> Path:
    with path.open("w") as file:
        for piece in pieces:
            if size is not None and file.tell() >= size:
                break
            file.write(piece)
    return path


def _head(api: str, kind: str, name: str) -> str:
    return f"""---
# Source: shop/templates/{kind.lower()}.yaml
apiVersion: {api}
kind: {kind}
metadata:
  name: {name}
  namespace: shop
  labels:
    app.kubernetes.io/name: {name}
    app.kubernetes.io/instance: shop
    app.kubernetes.io/version: "1.2.3"
    app.kubernetes.io/managed-by: Helm
    helm.sh/chart: shop-1.2.3
"""


def deployment(number: int) -> str:
    """About 2.5 KB, as charts render them."""
    name = f"app-{number}"
    env = "".join(
        f"""\
            - name: SETTING_{n}
              value: "value-{n}"
"""
        for n in range(10)
    )
    probes = "".join(
        f"""\
          {probe}Probe:
            httpGet:
              path: /healthz
              port: http
            initialDelaySeconds: 10
            timeoutSeconds: 5
"""
        for probe in ("liveness", "readiness")
    )
    return f"""{_head("apps/v1", "Deployment", name)}spec:
  replicas: {1 + number % 3}
  selector:
    matchLabels:
      app.kubernetes.io/name: {name}
      app.kubernetes.io/instance: shop
  template:
    metadata:
      labels:
        app.kubernetes.io/name: {name}
        app.kubernetes.io/instance: shop
      annotations:
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: {name}
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
      containers:
        - name: main
          image: "example.com/shop/image-{number // 6}:1.2.3"
          args:
            - --port=8080
            - --log-level=info  # debug is very loud
          ports:
            - name: http
              containerPort: 8080
              protocol: TCP
          env:
{env}{probes}\
          resources:
            requests: {{cpu: 100m, memory: 128Mi}}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: config
              mountPath: /etc/app
      volumes:
        - name: config
          configMap:
            name: {name}
"""


def small_deployment(number: int) -> str:
    """As little as a Deployment can be, which is the worst case for memory."""
    return f"""---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-{number}
  namespace: shop
  labels:
    app: app-{number}
spec:
  replicas: 2
  selector:
    matchLabels:
      app: app-{number}
  template:
    metadata:
      labels:
        app: app-{number}
    spec:
      containers:
      - name: main
        image: example.com/app-{number}:1
"""


def flow_list(workloads: int) -> Iterator[str]:
    """Small Deployments, as one List on one line."""
    yield "apiVersion: v1\nkind: List\nitems: ["
    for number in range(workloads):
        labels = f"{{app: app-{number}}}"
        container = f"{{name: main, image: example.com/app-{number}:1}}"
        yield (
            f"{', ' * (number > 0)}{{apiVersion: apps/v1, kind: Deployment, "
            f"metadata: {{name: app-{number}, namespace: shop, labels: {labels}}}, "
            f"spec: {{replicas: 2, selector: {{matchLabels: {labels}}}, "
            f"template: {{metadata: {{labels: {labels}}}, spec: {{containers: [{container}]}}}}}}}}"
        )
    yield "]\n"


def service(number: int) -> str:
    return f"""{_head("v1", "Service", f"svc-{number}")}spec:
  selector:
    app.kubernetes.io/name: app-{number}
  ports:
    - {{name: http, port: 443, targetPort: http}}
"""


def api_service(number: int) -> str:
    return f"""{_head("apiregistration.k8s.io/v1", "APIService", f"v1.g{number}.example.com")}spec:
  service: {{name: svc-{number}, namespace: shop}}
"""


def _role(number: int) -> str:
    rules = "".join(
        f"""\
  - apiGroups: ["example.com"]
    resources: ["things{n}", "things{n}/status"]
    verbs: ["get", "list", "watch"]
"""
        for n in range(6)
    )
    return (
        f"{_head('rbac.authorization.k8s.io/v1', 'ClusterRole', f'role-{number}')}rules:\n{rules}"
    )


def _crd(number: int) -> str:
    fields = "".join(
        f"""\
              field{n}:
                description: |-
                  What the containers of this resource do with field {n},
                  and what happens when it is left unset.
                properties:
                  name:
                    type: string
                type: object
"""
        for n in range(400)
    )
    head = _head("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"k{number}s.example.com")
    return f"""{head}spec:
  group: example.com
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
{fields}"""


def chart(first: int = 0) -> Iterator[str]:
    """About 40 KB: three Deployments with their Services, and much RBAC."""
    for number in range(first, first + 3):
        yield deployment(number) + service(number)
    yield from map(_role, range(first * 10, first * 10 + 30))


def mostly_crds() -> Iterator[str]:
    """Three quarters CRDs, and charts for the rest."""
    for number in count():
        yield _crd(number)
        yield from chart(number * 3)


def workloads() -> Iterator[str]:
    return map(deployment, count())


def rules(number: int) -> Iterator[str]:
    yield "rules:\n"
    for n in range(number):
        yield f"- match: {{name: 'team{n}-*', labels: team=t{n}}}\n  role: infra\n"


def _role_of(number: int) -> str:
    return ("infra", "infra", "app", "app", "app")[number % 5]


def node_list(number: int) -> Iterator[str]:
    yield '{"apiVersion": "v1", "kind": "List", "items": [\n'
    yield ",\n".join(json.dumps(node(n), indent=4) for n in range(number))
    yield "]}\n"


def node(number: int) -> object:
    name = f"node-{number}"
    labels = {HOSTNAME: name, "kubernetes.io/os": "linux", ZONE: f"z{number % 3}"}
    labels |= {INFRA: ""} if _role_of(number) == "infra" else {}
    status = {"nodeInfo": {"kubeletVersion": "v1.34.3"}}
    metadata = {"name": name, "labels": labels}
    return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "spec": {}, "status": status}


def ansible_inventory(hosts: int) -> Iterator[str]:
    yield "[kube_control_plane]\nnode-[0:2]\n\n[kube_node]\n"
    for n in range(3, hosts):
        labels = {"zone": f"z{n % 3}", "region": _role_of(n)}
        yield f'node-{n} ansible_host=10.0.{n // 250}.{n % 250} node_labels="{labels}"\n'
    yield "\n[k8s_cluster:children]\nkube_control_plane\nkube_node\n"
