apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main, namespace: monitoring}
spec:
  replicas: 3
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels: {operator.prometheus.io/name: main}
        topologyKey: kubernetes.io/hostname
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: main
              app.kubernetes.io/name: prometheus
              prometheus: main
          topologyKey: kubernetes.io/hostname
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
---
apiVersion: kibana.k8s.elastic.co/v1
kind: Kibana
metadata: {name: view, namespace: monitoring}
spec:
  version: 9.0.0
  count: 3
  podTemplate:
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {common.k8s.elastic.co/type: kibana}
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  kibana.k8s.elastic.co/name: view
              topologyKey: kubernetes.io/hostname
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata: {name: sink, namespace: logging}
spec:
  replicas: 3
  selector: {app: sink}
  template:
    metadata: {labels: {app: sink}}
    spec:
      containers: [{name: c, image: example.test/sink}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {labelSelector: {matchLabels: {deploymentconfig: sink}}, topologyKey: kubernetes.io/hostname}
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: sink
              topologyKey: kubernetes.io/hostname
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
