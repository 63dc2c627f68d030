# Which objects hold pods, and where. Each document is a row in the format of a policy's `kinds`.
# `group` and `kind` must each stay on one line: they are read before the row is parsed.
---
group: [apps, extensions]
kind: Deployment
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
selector: /spec/selector
replicas: /spec/replicas
update: deployment
---
group: [apps, extensions, ""]
kind: [StatefulSet, ReplicaSet, ReplicationController]
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
selector: /spec/selector
replicas: /spec/replicas
volumes: [/spec/volumeClaimTemplates]
---
group: [apps, extensions]
kind: DaemonSet
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
runs: per-node
---
group: batch
kind: Job
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
runs: once
---
group: batch
kind: CronJob
podSpec: /spec/jobTemplate/spec/template/spec
podLabels: /spec/jobTemplate/spec/template/metadata/labels
runs: jobs
---
group: ""
kind: Pod
podSpec: /spec
podLabels: /metadata/labels
runs: once
---
group: [apps.openshift.io, ""]
kind: DeploymentConfig
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
selector: /spec/selector
replicas: /spec/replicas
update: deployment-config
---
group: argoproj.io
kind: Rollout
each: /spec/template/spec
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
selector: /spec/selector
replicas: /spec/replicas
update: argo-rollout
---
group: apps.kruise.io
kind: CloneSet
podSpec: /spec/template/spec
podLabels: /spec/template/metadata/labels
selector: /spec/selector
replicas: /spec/replicas
volumes: [/spec/volumeClaimTemplates]
update: clone-set
---
group: keda.sh
kind: ScaledJob
podSpec: /spec/jobTargetRef/template/spec
podLabels: /spec/jobTargetRef/template/metadata/labels
operatorLabels: {scaledjob.keda.sh/name: "{/metadata/name}"}
runs: jobs
---
# Knative refuses each scheduling field unless its feature flag is on, and allows only one port.
group: serving.knative.dev
kind: Service
podSpec: /spec/template/spec
lacks: [containers]
podLabels: /spec/template/metadata/labels
operatorLabels: {serving.knative.dev/service: "{/metadata/name}"}
update: surge
statedOnly: true
---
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
operatorAdds:
  - when: {/spec/hostNetwork: [true], /spec/listenLocal: [null, false]}
    spec: {containers: [{ports: [{containerPort: 9090}]}]}
---
group: monitoring.coreos.com
kind: Alertmanager
podSpec: /spec
podLabels: /spec/podMetadata/labels
operatorLabels:
  app.kubernetes.io/name: alertmanager
  app.kubernetes.io/instance: "{/metadata/name}"
  alertmanager: "{/metadata/name}"
replicas: /spec/replicas
volumes: [/spec/storage/volumeClaimTemplate]
operatorAdds:
  - when: {/spec/hostNetwork: [true]}
    spec: {containers: [{ports: [{containerPort: 9094}]}]}
---
group: monitoring.coreos.com
kind: ThanosRuler
podSpec: /spec
podLabels: /spec/podMetadata/labels
operatorLabels:
  app.kubernetes.io/name: thanos-ruler
  app.kubernetes.io/instance: "{/metadata/name}"
  thanos-ruler: "{/metadata/name}"
replicas: /spec/replicas
volumes: [/spec/storage/volumeClaimTemplate]
---
group: elasticsearch.k8s.elastic.co
kind: Elasticsearch
each: /spec/nodeSets/*
part: "{/spec/nodeSets/*/name}"
podSpec: /spec/nodeSets/*/podTemplate/spec
podLabels: /spec/nodeSets/*/podTemplate/metadata/labels
operatorLabels:
  elasticsearch.k8s.elastic.co/cluster-name: "{/metadata/name}"
  elasticsearch.k8s.elastic.co/statefulset-name: "{/metadata/name}-es-{/spec/nodeSets/*/name}"
replicas: /spec/nodeSets/*/count
# A node set that asks for no volume gets one too.
volumes: [/spec/nodeSets/*]
defaults:
  - path: /spec/nodeSets/*/podTemplate/spec/affinity
    value:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels: {elasticsearch.k8s.elastic.co/cluster-name: "{/metadata/name}"}
              topologyKey: kubernetes.io/hostname
---
group: kibana.k8s.elastic.co
kind: Kibana
each: /spec
podSpec: /spec/podTemplate/spec
podLabels: /spec/podTemplate/metadata/labels
operatorLabels: {kibana.k8s.elastic.co/name: "{/metadata/name}"}
replicas: /spec/count
update: surge
---
group: operator.openshift.io
kind: IngressController
each: /metadata # It has pods even with no spec.
podSpec: /spec/nodePlacement
paths: {nodeSelector: /spec/nodePlacement/nodeSelector/matchLabels}
lacks: [nodeAffinity, podAffinity, podAntiAffinity, topologySpreadConstraints, containers]
podNamespace: openshift-ingress
operatorLabels:
  ingresscontroller.operator.openshift.io/deployment-ingresscontroller: "{/metadata/name}"
replicas: /spec/replicas
defaults:
  - {path: /spec/replicas, value: 2}
  # The operator also selects workers, which infra nodes need not be.
  - {path: /spec/nodePlacement/nodeSelector, value: {matchLabels: {kubernetes.io/os: linux}}}
operatorAdds:
  # One pod a node: by anti-affinity behind a load balancer, else by host ports.
  - spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: "{/spec/nodePlacement/nodeSelector/matchExpressions}"
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  ingresscontroller.operator.openshift.io/deployment-ingresscontroller: "{/metadata/name}"
              topologyKey: kubernetes.io/hostname
  - when:
      /spec/endpointPublishingStrategy/type: [HostNetwork]
      /spec/endpointPublishingStrategy/hostNetwork/httpPort: [null, 0, 80]
    spec: {hostNetwork: true, containers: [{ports: [{containerPort: 80}]}]}
---
group: imageregistry.operator.openshift.io
kind: Config
podSpec: /spec
lacks: [containers]
podNamespace: openshift-image-registry
operatorLabels: {docker-registry: default}
replicas: /spec/replicas
volumes: [/spec/storage/pvc]
defaults:
  - path: /spec/affinity
    when: {/spec/replicas: [2]}
    value:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector: {matchLabels: {docker-registry: default}}
            topologyKey: kubernetes.io/hostname
  # The operator's own constraints demand a worker label too, and a zone if any node has one.
  # Infra nodes may lack both, so the first is left out and the second is only preferred.
  - path: /spec/topologySpreadConstraints
    when: {/spec/nodeSelector: [null]}
    writtenWith: [/spec/affinity/nodeAffinity]
    value:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {docker-registry: default}}
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
        labelSelector: {matchLabels: {docker-registry: default}}
---
# Not through controlPlaneNodeSelector, which would move Calico's other components as well.
group: operator.tigera.io
kind: Installation
each: /metadata # It has pods even with no spec.
part: calico-kube-controllers
podSpec: /spec/calicoKubeControllersDeployment/spec/template/spec
lacks: [topologySpreadConstraints, containers]
podNamespace: calico-system
podLabels: /spec/calicoKubeControllersDeployment/spec/template/metadata/labels
operatorLabels: {k8s-app: calico-kube-controllers}
pods: 1
defaults:
  - path: /spec/calicoKubeControllersDeployment/spec/template/spec/tolerations
    value:
      - "{/spec/controlPlaneTolerations}"
      - {key: node-role.kubernetes.io/master, effect: NoSchedule}
      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
      - {key: CriticalAddonsOnly, operator: Exists}
operatorAdds:
  - spec: {nodeSelector: "{/spec/controlPlaneNodeSelector}"}
---
group: operator.tigera.io
kind: Installation
each: /spec/typhaDeployment
part: calico-typha
podSpec: /spec/typhaDeployment/spec/template/spec
lacks: [containers]
podNamespace: calico-system
podLabels: /spec/typhaDeployment/spec/template/metadata/labels
operatorLabels: {k8s-app: calico-typha}
# The operator scales it with the cluster: to 3 from five nodes to a few hundred.
pods: 3
defaults:
  # Written with every pin, so that it holds whatever the operator's version tolerates.
  - path: /spec/typhaDeployment/spec/template/spec/tolerations
    writtenWith:
      - /spec/typhaDeployment/spec/template/spec/nodeSelector
      - /spec/typhaDeployment/spec/template/spec/affinity/nodeAffinity
    value:
      - {key: CriticalAddonsOnly, operator: Exists}
      - {operator: Exists, effect: NoSchedule}
      - {operator: Exists, effect: NoExecute}
  - path: /spec/typhaDeployment/spec/template/spec/affinity
    value:
      nodeAffinity: "{/spec/typhaAffinity/nodeAffinity}"
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            podAffinityTerm:
              labelSelector: {matchLabels: {k8s-app: calico-typha}}
              topologyKey: topology.kubernetes.io/zone
operatorAdds:
  - spec: {hostNetwork: true, containers: [{ports: [{containerPort: 5473}]}]}
---
group: postgresql.cnpg.io
kind: Cluster
podSpec: /spec
paths:
  nodeSelector: /spec/affinity/nodeSelector
  tolerations: /spec/affinity/tolerations
  podAffinity: /spec/affinity/additionalPodAffinity
  podAntiAffinity: /spec/affinity/additionalPodAntiAffinity
lacks: [containers]
podLabels: /spec/inheritedMetadata/labels
operatorLabels: &instances {cnpg.io/cluster: "{/metadata/name}", cnpg.io/podRole: instance}
replicas: /spec/instances
volumes: [/spec]
defaults:
  - {path: /spec/affinity/topologyKey, value: kubernetes.io/hostname}
operatorAdds:
  - when:
      /spec/affinity/enablePodAntiAffinity: [null, true]
      /spec/affinity/podAntiAffinityType: [null, preferred]
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm: &term
                labelSelector: {matchLabels: *instances}
                topologyKey: "{/spec/affinity/topologyKey}"
  - when:
      /spec/affinity/enablePodAntiAffinity: [null, true]
      /spec/affinity/podAntiAffinityType: [required]
    spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [*term]}}}
---
# Its node pools, where it has any, hold the replicas and the storage: see pool.rs.
group: kafka.strimzi.io
kind: Kafka
each: /spec/kafka
part: kafka
podSpec: /spec/kafka/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/kafka/template/pod/metadata/labels
operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-kafka"}
pods: "{/spec/kafka/replicas}"
volumes: [/spec/kafka]
---
group: kafka.strimzi.io
kind: Kafka
each: /spec/zookeeper
part: zookeeper
podSpec: /spec/zookeeper/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/zookeeper/template/pod/metadata/labels
operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-zookeeper"}
pods: "{/spec/zookeeper/replicas}"
volumes: [/spec/zookeeper/storage/size]
---
# Writing into a component that is absent would switch it on.
group: kafka.strimzi.io
kind: Kafka
each: /spec/entityOperator
part: entityOperator
podSpec: /spec/entityOperator/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/entityOperator/template/pod/metadata/labels
operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-entity-operator"}
pods: 1
---
group: kafka.strimzi.io
kind: Kafka
each: /spec/cruiseControl
part: cruiseControl
podSpec: /spec/cruiseControl/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/cruiseControl/template/pod/metadata/labels
operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-cruise-control"}
pods: 1
update: surge
---
group: kafka.strimzi.io
kind: Kafka
each: /spec/kafkaExporter
part: kafkaExporter
podSpec: /spec/kafkaExporter/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/kafkaExporter/template/pod/metadata/labels
operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-kafka-exporter"}
pods: 1
update: surge
---
group: kafka.strimzi.io
kind: KafkaNodePool
each: /spec/template/pod
podSpec: /spec/template/pod
lacks: [nodeSelector, containers]
podLabels: /spec/template/pod/metadata/labels
operatorLabels:
  strimzi.io/cluster: "{/metadata/labels/strimzi.io~1cluster}"
  strimzi.io/name: "{/metadata/labels/strimzi.io~1cluster}-kafka"
  strimzi.io/pool-name: "{/metadata/name}"
replicas: /spec/replicas
volumes: [/spec/storage/size, /spec/storage/volumes]
---
group: cert-manager.io
kind: [Issuer, ClusterIssuer]
each: /spec/acme/solvers/*/http01/ingress
podSpec: /spec/acme/solvers/*/http01/ingress/podTemplate/spec
lacks: [topologySpreadConstraints, containers]
podLabels: /spec/acme/solvers/*/http01/ingress/podTemplate/metadata/labels
operatorLabels: {acme.cert-manager.io/http01-solver: "true"}
runs: jobs
---
# Older releases have no podTemplate here.
group: cert-manager.io
kind: [Issuer, ClusterIssuer]
each: /spec/acme/solvers/*/http01/gatewayHTTPRoute
podSpec: /spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/spec
lacks: [topologySpreadConstraints, containers]
podLabels: /spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/metadata/labels
operatorLabels: {acme.cert-manager.io/http01-solver: "true"}
runs: jobs
statedOnly: true
