# A cluster whose platform still runs on its workers, with three infra nodes that have just joined.
# `podplace snapshot` writes such a file, as JSON.
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: infra1
      labels: {kubernetes.io/hostname: infra1, topology.kubernetes.io/zone: a, node-role.kubernetes.io/infra: ""}
    spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
    status: {allocatable: {cpu: 4, memory: 16Gi, pods: 110}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: infra2
      labels: {kubernetes.io/hostname: infra2, topology.kubernetes.io/zone: b, node-role.kubernetes.io/infra: ""}
    spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
    status: {allocatable: {cpu: 4, memory: 16Gi, pods: 110}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: infra3
      labels: {kubernetes.io/hostname: infra3, topology.kubernetes.io/zone: c, node-role.kubernetes.io/infra: ""}
    spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
    status: {allocatable: {cpu: 4, memory: 16Gi, pods: 110}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node1
      labels: {kubernetes.io/hostname: node1, topology.kubernetes.io/zone: a}
    status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node2
      labels: {kubernetes.io/hostname: node2, topology.kubernetes.io/zone: b}
    status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node3
      labels: {kubernetes.io/hostname: node3, topology.kubernetes.io/zone: c}
    status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: fluent-bit
      namespace: logging
      annotations: {meta.helm.sh/release-name: logs, meta.helm.sh/release-namespace: logging}
    spec:
      selector: {matchLabels: &fluent_bit {app.kubernetes.io/name: fluent-bit}}
      template:
        metadata: {labels: *fluent_bit}
        spec:
          containers: &fluent_bit_containers [{name: main, image: fluent-bit, resources: {requests: {cpu: 200m, memory: 256Mi}}}]
          volumes: [{name: logs, hostPath: {path: /var/log}}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: fluent-bit-0
      namespace: logging
      labels: *fluent_bit
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: fluent-bit, controller: true}]
    spec: {nodeName: node1, containers: *fluent_bit_containers, volumes: [{name: logs, hostPath: {path: /var/log}}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: fluent-bit-1
      namespace: logging
      labels: *fluent_bit
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: fluent-bit, controller: true}]
    spec: {nodeName: node2, containers: *fluent_bit_containers, volumes: [{name: logs, hostPath: {path: /var/log}}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: fluent-bit-2
      namespace: logging
      labels: *fluent_bit
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: fluent-bit, controller: true}]
    spec: {nodeName: node3, containers: *fluent_bit_containers, volumes: [{name: logs, hostPath: {path: /var/log}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cert-manager
      namespace: certs
      annotations: {meta.helm.sh/release-name: certs, meta.helm.sh/release-namespace: certs}
    spec:
      replicas: 1
      selector: {matchLabels: &cert_manager {app.kubernetes.io/name: cert-manager}}
      template:
        metadata: {labels: *cert_manager}
        spec:
          containers: &cert_manager_containers [{name: main, image: cert-manager}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: cert-manager-7d9-0
      namespace: certs
      labels: {app.kubernetes.io/name: cert-manager, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cert-manager-7d9, controller: true}]
    spec: {nodeName: node2, containers: *cert_manager_containers}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: traefik
      namespace: ingress
      annotations: {meta.helm.sh/release-name: ingress, meta.helm.sh/release-namespace: ingress}
    spec:
      replicas: 2
      selector: {matchLabels: &traefik {app.kubernetes.io/name: traefik}}
      template:
        metadata: {labels: *traefik}
        spec:
          containers: &traefik_containers [{name: main, image: traefik, resources: {requests: {cpu: 1, memory: 1Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: traefik-7d9-0
      namespace: ingress
      labels: {app.kubernetes.io/name: traefik, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: traefik-7d9, controller: true}]
    spec: {nodeName: node1, containers: *traefik_containers}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: traefik-7d9-1
      namespace: ingress
      labels: {app.kubernetes.io/name: traefik, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: traefik-7d9, controller: true}]
    spec: {nodeName: node3, containers: *traefik_containers}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: grafana
      namespace: monitoring
      annotations: {meta.helm.sh/release-name: watch, meta.helm.sh/release-namespace: monitoring}
    spec:
      replicas: 1
      selector: {matchLabels: &grafana {app.kubernetes.io/name: grafana}}
      template:
        metadata: {labels: *grafana}
        spec:
          containers: &grafana_containers [{name: main, image: grafana, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
          volumes: [{name: data, hostPath: {path: /srv/grafana}}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: grafana-7d9-0
      namespace: monitoring
      labels: {app.kubernetes.io/name: grafana, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: grafana-7d9, controller: true}]
    spec: {nodeName: node3, containers: *grafana_containers, volumes: [{name: data, hostPath: {path: /srv/grafana}}]}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: metrics
      namespace: monitoring
      annotations: {meta.helm.sh/release-name: watch, meta.helm.sh/release-namespace: monitoring}
    spec:
      replicas: 2
      selector: {matchLabels: &metrics {app.kubernetes.io/name: kube-state-metrics}}
      template:
        metadata: {labels: *metrics}
        spec:
          containers: &metrics_containers [{name: main, image: kube-state-metrics, resources: {requests: {cpu: 1, memory: 4Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: metrics-7d9-0
      namespace: monitoring
      labels: {app.kubernetes.io/name: kube-state-metrics, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-7d9, controller: true}]
    spec: {nodeName: node1, containers: *metrics_containers}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: metrics-7d9-1
      namespace: monitoring
      labels: {app.kubernetes.io/name: kube-state-metrics, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: metrics-7d9, controller: true}]
    spec: {nodeName: node2, containers: *metrics_containers}
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: &web {app.kubernetes.io/name: web}}
      template:
        metadata: {labels: *web}
        spec:
          containers: &web_containers [{name: main, image: web, resources: {requests: {cpu: 2, memory: 6Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-7d9-0
      namespace: shop
      labels: {app.kubernetes.io/name: web, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9, controller: true}]
    spec: {nodeName: node1, containers: *web_containers}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-7d9-1
      namespace: shop
      labels: {app.kubernetes.io/name: web, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9, controller: true}]
    spec: {nodeName: node2, containers: *web_containers}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-7d9-2
      namespace: shop
      labels: {app.kubernetes.io/name: web, pod-template-hash: 7d9}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9, controller: true}]
    spec: {nodeName: node3, containers: *web_containers}
