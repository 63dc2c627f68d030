# github.com/prometheus-operator/prometheus-operator, pkg/prometheus, pkg/alertmanager and pkg/thanos
# On the host network, Prometheus and Alertmanager both hold port 8080. With `shardingStrategy.mode:
# Topology`, each listed zone needs nodes of the role.
- &prometheus
  group: monitoring.coreos.com
  kind: Prometheus
  podSpec: /spec
  podLabels: /spec/podMetadata/labels
  operatorLabels:
    app.kubernetes.io/name: prometheus
    app.kubernetes.io/instance: "{/metadata/name}"
    prometheus: "{/metadata/name}"
  replicas: /spec/replicas
  shards: /spec/shards
  volumes: [/spec/storage/volumeClaimTemplate]
  operatorAdds: &web-port
    - when: {/spec/hostNetwork: [true], /spec/listenLocal: [null, false]}
      spec: {containers: [{ports: [{containerPort: 9090}]}]}
  operator:
    labels: &labels
      app.kubernetes.io/managed-by: prometheus-operator
      operator.prometheus.io/name: "{/metadata/name}"
    gives:
      - &resources {resources: "{/spec/resources}"}
      - &config-reloader {when: {/spec/listenLocal: [null, false]}, ports: [8080]}
      - &zone-shards
        when: {/spec/shardingStrategy/mode: [Topology]}
        zones: {key: topology.kubernetes.io/zone, values: "{/spec/shardingStrategy/topology/values}"}
      - {ifSet: /spec/thanos, ports: [10901, 10902], resources: "{/spec/thanos/resources}"}

- <<: *prometheus
  kind: PrometheusAgent
  operatorLabels: &agents
    app.kubernetes.io/name: prometheus-agent
    app.kubernetes.io/instance: "{/metadata/name}"
  operator:
    when: {/spec/mode: [null, StatefulSet]}
    labels: *labels
    gives: [*resources, *config-reloader, *zone-shards]

- group: monitoring.coreos.com
  kind: PrometheusAgent
  podSpec: /spec
  podLabels: /spec/podMetadata/labels
  operatorLabels: *agents
  runs: per-node
  operatorAdds: *web-port
  operator:
    when: {/spec/mode: [DaemonSet]}
    labels: *labels
    gives: [*resources, *config-reloader]

- group: monitoring.coreos.com
  kind: Alertmanager
  podSpec: /spec
  podLabels: /spec/podMetadata/labels
  operatorLabels:
    app.kubernetes.io/name: alertmanager
    app.kubernetes.io/instance: "{/metadata/name}"
    alertmanager: "{/metadata/name}"
  replicas: /spec/replicas
  volumes: [/spec/storage/volumeClaimTemplate]
  defaults: &memory
    - {path: /spec/resources/requests/memory, value: 200Mi}
  operatorAdds:
    - when: {/spec/hostNetwork: [true]}
      spec: {containers: [{ports: [{containerPort: 9094}]}]}
  operator:
    labels: &managed {app.kubernetes.io/managed-by: prometheus-operator}
    gives:
      - *resources
      - *config-reloader
      - {when: {/spec/listenLocal: [null, false]}, ports: [9093]}
      - ports: [{port: 9094, protocol: UDP}]

- group: monitoring.coreos.com
  kind: ThanosRuler
  podSpec: /spec
  podLabels: /spec/podMetadata/labels
  operatorLabels:
    app.kubernetes.io/name: thanos-ruler
    app.kubernetes.io/instance: "{/metadata/name}"
    thanos-ruler: "{/metadata/name}"
  replicas: /spec/replicas
  volumes: [/spec/storage/volumeClaimTemplate]
  defaults: *memory
  operator:
    labels: *managed
    gives: [*resources]
