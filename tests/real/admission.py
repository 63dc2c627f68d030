"""What the tests of admission policies share: nodes, workloads, their pods, and dry runs."""

import uuid
from collections.abc import Mapping
from typing import Any

import yaml

from fakecluster import ApiError, Json, Node
from kube import CONTROL_PLANE, INFRA, Kube

FLAGS = [
    "--feature-gates=MutatingAdmissionPolicy=true",
    "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
]
NODES = [
    Node("cp1", {CONTROL_PLANE: ""}, [f"{CONTROL_PLANE}:NoSchedule"]),
    *(Node(f"infra{n}", {INFRA: ""}, [f"{INFRA}:NoSchedule"]) for n in (1, 2)),
    Node("gpu1", {"pool": "gpu"}, ["pool=gpu:NoSchedule"]),
    *(Node(f"app{n}") for n in (1, 2)),
]


def workload(
    kind: str,
    name: str,
    namespace: str,
    labels: Mapping[str, str] | None = None,
    annotations: Mapping[str, str] | None = None,
    **spec: Any,
) -> Json:
    labels = {"test": name[-20:].strip("-"), **(labels or {})}
    metadata = {"name": name, "namespace": namespace}
    template: Json = {
        "metadata": {"labels": labels, "annotations": dict(annotations or {})},
        "spec": {"containers": [{"name": "main", "image": name}], **spec},
    }
    if kind == "Pod":
        metadata |= template["metadata"]
        return {"apiVersion": "v1", "kind": kind, "metadata": metadata, "spec": template["spec"]}
    group, body = "apps", {"selector": {"matchLabels": dict(labels)}, "template": template}
    if kind in ("Job", "CronJob"):
        template["spec"]["restartPolicy"] = "Never"
        group, body = "batch", {"template": template}
    outer = {"schedule": "0 0 * * *", "jobTemplate": {"spec": body}} if kind == "CronJob" else body
    return {"apiVersion": f"{group}/v1", "kind": kind, "metadata": metadata, "spec": outer}


def pod(namespace: str, name: str = "bare", **spec: Any) -> Json:
    return workload("Pod", name, namespace, **spec)


def pod_of(item: Json) -> Json:
    """The pod that a workload's controller would ask for."""
    kind, name = item["kind"], item["metadata"]["name"]
    if kind == "Pod":
        return item
    template = item["spec"].get("jobTemplate", item)["spec"]["template"]
    own = template.get("metadata") or {}
    labels = dict(own.get("labels") or {})
    if kind == "Deployment":
        kind, name, labels["pod-template-hash"] = "ReplicaSet", f"{name}-5d8f7c", "5d8f7c"
    elif kind == "CronJob":
        kind, name = "Job", f"{name}-29971234"
    spec = dict(template["spec"])
    if claims := item["spec"].get("volumeClaimTemplates"):
        names = [claim["metadata"]["name"] for claim in claims]
        volumes = [{"name": it, "persistentVolumeClaim": {"claimName": it}} for it in names]
        spec["volumes"] = [*(spec.get("volumes") or []), *volumes]
    owner = {"apiVersion": item["apiVersion"], "kind": kind, "name": name, "uid": "1"}
    metadata = {
        "generateName": f"{name}-",
        "namespace": item["metadata"]["namespace"],
        "labels": labels,
        "annotations": own.get("annotations") or {},
        "ownerReferences": [{**owner, "controller": True}],
    }
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


def create(kube: Kube, item: Json) -> Any:
    """The pod as the API server would store it."""
    namespace = item["metadata"]["namespace"]
    return kube.api("POST", f"/api/v1/namespaces/{namespace}/pods?dryRun=All", item)


def placement(item: Json) -> tuple[object, ...]:
    """A pod's selector, node affinity and tolerations, less those that every pod gets."""
    spec = item["spec"]
    tolerations = spec.get("tolerations") or []
    own = [it for it in tolerations if not it.get("key", "").startswith("node.kubernetes.io/")]
    affinity = (spec.get("affinity") or {}).get("nodeAffinity") or None
    return spec.get("nodeSelector") or {}, affinity, own


def install(kube: Kube, exported: str) -> None:
    """Applies policies, and waits until they are in force.

    The API server loads the policies of a kind together, so they are in force once one that was
    applied after them is. That one marks a ConfigMap, or refuses it.
    """
    kube.apply(exported, "--server-side")
    policy, binding, *_ = yaml.safe_load_all(exported)
    mark = uuid.uuid4().hex
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"]}
    spec: Json = {
        "matchConstraints": {"resourceRules": [{**rule, "resources": ["configmaps"]}]},
        "matchConditions": [{"name": "own", "expression": "object.metadata.name == 'mark'"}],
    }
    binding["spec"]["policyName"] = "mark"
    if "mutations" in policy["spec"]:
        patch = f"[JSONPatch{{op: 'add', path: '/data', value: {{'mark': '{mark}'}}}}]"
        spec["mutations"] = [{"patchType": "JSONPatch", "jsonPatch": {"expression": patch}}]
        spec["reinvocationPolicy"] = "Never"
    else:
        spec["validations"] = [{"expression": "false", "message": mark}]
        binding["spec"]["validationActions"] = ["Deny"]
    named = {"metadata": {"name": "mark"}}
    kube.apply(yaml.safe_dump_all([policy | named | {"spec": spec}, binding | named]))

    def is_marked() -> bool:
        try:
            path = "/api/v1/namespaces/default/configmaps?dryRun=All"
            return mark in str(kube.api("POST", path, named))
        except ApiError as error:
            return mark in str(error)

    kube.wait("the policies", is_marked)
