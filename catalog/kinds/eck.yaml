# github.com/elastic/cloud-on-k8s, pkg/controller/elasticsearch/nodespec and pkg/controller/kibana
# Any `affinity` replaces ECK's preferred anti-affinity, so that is written out first. `affinity:
# {}` keeps it off.
- group: elasticsearch.k8s.elastic.co
  kind: Elasticsearch
  each: /spec/nodeSets/*
  part: "{/spec/nodeSets/*/name}"
  podSpec: /spec/nodeSets/*/podTemplate/spec
  podLabels: /spec/nodeSets/*/podTemplate/metadata/labels
  operatorLabels: &node-set
    elasticsearch.k8s.elastic.co/cluster-name: "{/metadata/name}"
    elasticsearch.k8s.elastic.co/statefulset-name: "{/metadata/name}-es-{/spec/nodeSets/*/name}"
  replicas: /spec/nodeSets/*/count
  # A node set that asks for no volume gets one too.
  volumes: [/spec/nodeSets/*]
  defaults:
    - {path: /spec/nodeSets/*/resources, value: &memory {requests: {memory: 2Gi}}}
    - {path: /spec/nodeSets/*/zoneAwareness/topologyKey, value: topology.kubernetes.io/zone}
    - path: /spec/nodeSets/*/podTemplate/spec/affinity
      value:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: "{/metadata/name}"}
                topologyKey: kubernetes.io/hostname
  operator:
    labels:
      common.k8s.elastic.co/type: elasticsearch
      elasticsearch.k8s.elastic.co/version: "{/spec/version}"
    gives:
      - ports: [9200, 9300]
      # A pod template that sets its container's resources has been counted as it stands.
      - when:
          /spec/nodeSets/*/podTemplate/spec/containers/0/resources: [null]
          /spec/nodeSets/*/podTemplate/spec/containers/1: [null]
        resources: "{/spec/nodeSets/*/resources}"
      - ifSet: /spec/nodeSets/*/zoneAwareness
        nodes:
          - {key: &zone "{/spec/nodeSets/*/zoneAwareness/topologyKey}", operator: Exists}
        topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: *zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: *node-set}
      - ifSet: /spec/nodeSets/*/zoneAwareness/zones
        nodes: [{key: *zone, operator: In, values: "{/spec/nodeSets/*/zoneAwareness/zones}"}]
      # Once one node set is aware of zones, the pods of all others wait for their node's zone too.
      - ofFirstWith: /spec/nodeSets/*/zoneAwareness
        when: {/spec/nodeSets/*/zoneAwareness/topologyKey: [null]}
        nodes: [{key: topology.kubernetes.io/zone, operator: Exists}]
      - ofFirstWith: /spec/nodeSets/*/zoneAwareness
        ifSet: /spec/nodeSets/*/zoneAwareness/topologyKey
        nodes: [{key: *zone, operator: Exists}]

- group: kibana.k8s.elastic.co
  kind: Kibana
  each: /spec
  podSpec: /spec/podTemplate/spec
  podLabels: /spec/podTemplate/metadata/labels
  operatorLabels: {kibana.k8s.elastic.co/name: "{/metadata/name}"}
  replicas: /spec/count
  update: surge
  defaults:
    - {path: /spec/resources, value: *memory}
  operator:
    labels:
      common.k8s.elastic.co/type: kibana
      kibana.k8s.elastic.co/version: "{/spec/version}"
    gives:
      - ports: [5601]
      - when:
          /spec/podTemplate/spec/containers/0/resources: [null]
          /spec/podTemplate/spec/containers/1: [null]
        resources: "{/spec/resources}"
