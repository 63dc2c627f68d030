"""Stand-ins for operators: each makes of its object the pods that the real one would.

They follow the operators' source, and not podplace's catalogue, which they are there to check.
"""

import copy

HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
SCHEDULING = ("nodeSelector", "tolerations", "affinity", "topologySpreadConstraints", "hostNetwork")


def at(value, path):
    for key in path.split("."):
        value = (value or {}).get(key)
    return value


def pod_spec(source, ports=()):
    spec = {key: copy.deepcopy(source[key]) for key in SCHEDULING if key in (source or {})}
    declared = [{"containerPort": port} for port in ports]
    return {**spec, "containers": [{"name": "main", "image": "main", "ports": declared}]}


def require_node(spec, requirement):
    required = (
        spec.setdefault("affinity", {}).setdefault("nodeAffinity", {}).setdefault(REQUIRED, {})
    )
    for term in required.setdefault("nodeSelectorTerms", [{}]):
        term.setdefault("matchExpressions", []).append(requirement)


def repel(spec, labels):
    terms = (
        spec.setdefault("affinity", {}).setdefault("podAntiAffinity", {}).setdefault(REQUIRED, [])
    )
    terms.append({"labelSelector": {"matchLabels": labels}, "topologyKey": HOSTNAME})


def deployment(name, replicas, labels, spec, unavailable="100%", surge=0):
    """By default it replaces all pods at once, as no case is about its operator's own order."""
    labels = {**labels, "stand-in": name}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name},
        "spec": {
            "replicas": replicas,
            "selector": {"matchLabels": {"stand-in": name}},
            "strategy": {"rollingUpdate": {"maxUnavailable": unavailable, "maxSurge": surge}},
            "template": {"metadata": {"labels": labels}, "spec": spec},
        },
    }


def prometheus(name, spec):
    zones = at(spec, "shardingStrategy.topology.values")
    for shard in range(spec.get("shards", 1)):
        pod = pod_spec(spec, [9090, 8080])
        if zones:
            pod.setdefault("nodeSelector", {})[ZONE] = zones[shard % len(zones)]
        labels = {
            "app.kubernetes.io/name": "prometheus",
            "app.kubernetes.io/instance": name,
            "prometheus": name,
            "operator.prometheus.io/name": name,
            "operator.prometheus.io/shard": str(shard),
        }
        yield deployment(f"prometheus-{name}-{shard}", spec.get("replicas", 1), labels, pod)


def alertmanager(name, spec):
    pod = pod_spec(spec, [9093, 9094, 8080])
    yield deployment(f"alertmanager-{name}", spec["replicas"], {"alertmanager": name}, pod)


def elasticsearch(name, spec):
    is_aware = any("zoneAwareness" in node_set for node_set in spec["nodeSets"])
    for node_set in spec["nodeSets"]:
        pod = pod_spec(at(node_set, "podTemplate.spec"))
        own = f"{name}-es-{node_set['name']}"
        labels = {"elasticsearch.k8s.elastic.co/statefulset-name": own}
        if zones := at(node_set, "zoneAwareness.zones"):
            require_node(pod, {"key": ZONE, "operator": "In", "values": zones})
        elif is_aware:
            require_node(pod, {"key": ZONE, "operator": "Exists"})
        if "zoneAwareness" in node_set:
            constraint = {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule"}
            pod["topologySpreadConstraints"] = [
                {**constraint, "labelSelector": {"matchLabels": labels}}
            ]
        yield deployment(own, node_set["count"], labels, pod)


def kibana(name, spec):
    labels = {"common.k8s.elastic.co/type": "kibana", "kibana.k8s.elastic.co/name": name}
    yield deployment(
        f"{name}-kb", spec["count"], labels, pod_spec(at(spec, "podTemplate.spec"), [5601])
    )


def deployment_config(name, spec):
    labels = {**spec["selector"], "deploymentconfig": name}
    yield deployment(name, spec["replicas"], labels, pod_spec(at(spec, "template.spec")))


def kafka(name, spec):
    pod = pod_spec(at(spec, "kafka.template.pod"))
    require_node(pod, {"key": at(spec, "kafka.rack.topologyKey"), "operator": "Exists"})
    yield deployment(f"{name}-kafka", 1, {}, pod)


def ingress_controller(name, spec):
    given = at(spec, "endpointPublishingStrategy.hostNetwork")
    ports = {"httpPort": 80, "httpsPort": 443, "statsPort": 1936, **given}
    placement = spec["nodePlacement"]
    source = {
        **placement,
        "nodeSelector": placement["nodeSelector"]["matchLabels"],
        "hostNetwork": True,
    }
    yield deployment(f"router-{name}", spec["replicas"], {}, pod_spec(source, ports.values()))


def registry(_, spec):
    replicas, labels = spec["replicas"], {"docker-registry": "default"}
    yield deployment("image-registry", replicas, labels, pod_spec(spec), replicas - 1, "25%")


def typha(_, spec, nodes=5):
    replicas = (nodes + 1) // 2 if nodes < 5 else max(3, nodes // 200 + 2)
    pod = pod_spec({**at(spec, "typhaDeployment.spec.template.spec"), "hostNetwork": True}, [5473])
    yield deployment("calico-typha", replicas, {"k8s-app": "calico-typha"}, pod, 1, "100%")


def envoy_proxy(name, spec):
    """The pods of one Gateway."""
    given = at(spec, "provider.kubernetes.envoyDeployment")
    labels = {
        "app.kubernetes.io/name": "envoy",
        "app.kubernetes.io/component": "proxy",
        "app.kubernetes.io/managed-by": "envoy-gateway",
    }
    pod = pod_spec(given.get("pod"))
    yield deployment(f"envoy-{name}", given["replicas"], labels, pod, "25%", "25%")


def ceph_mons(_, spec):
    placement, labels = at(spec, "placement.mon"), {"app": "rook-ceph-mon"}
    for mon, zone in enumerate(at(spec, "mon.zones") or [None] * 3):
        affinity = {"nodeAffinity": placement["nodeAffinity"]}
        pod = pod_spec({"affinity": affinity, "tolerations": placement["tolerations"]})
        repel(pod, labels)
        if zone:
            require_node(pod, {"key": ZONE, "operator": "In", "values": [zone["name"]]})
        yield deployment(f"mon-{mon}", 1, labels, pod)


def rollout_revision(spec, revision, replicas):
    """One of the ReplicaSets of an Argo Rollout, whose revision `stable` is running."""
    key, pod = "rollouts-pod-template-hash", pod_spec(at(spec, "template.spec"))
    if revision != "stable" and at(spec, f"strategy.blueGreen.antiAffinity.{REQUIRED}") is not None:
        repel(pod, {key: "stable"})
    return deployment(
        revision, replicas, {**at(spec, "template.metadata.labels"), key: revision}, pod
    )


OPERATORS = {
    "Prometheus": prometheus,
    "Alertmanager": alertmanager,
    "Elasticsearch": elasticsearch,
    "Kibana": kibana,
    "DeploymentConfig": deployment_config,
    "Kafka": kafka,
    "IngressController": ingress_controller,
    "Config": registry,
    "Installation": typha,
    "EnvoyProxy": envoy_proxy,
    "CephCluster": ceph_mons,
}


def reconcile(item):
    return list(OPERATORS[item["kind"]](item["metadata"]["name"], item["spec"]))
