# github.com/openshift/cluster-image-registry-operator, pkg/resource
- group: imageregistry.operator.openshift.io
  kind: Config
  podSpec: /spec
  lacks: [containers]
  podNamespace: openshift-image-registry
  operatorLabels: {docker-registry: default}
  replicas: /spec/replicas
  volumes: [/spec/storage/pvc]
  defaults:
    - {path: /spec/resources, value: {requests: {cpu: 100m, memory: 256Mi}}}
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
          matchLabelKeys: [pod-template-hash]
          nodeTaintsPolicy: Honor
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {docker-registry: default}}
  operator:
    # All pods but one may be unavailable, which is what 99% rounds down to.
    strategy: {type: /spec/rolloutStrategy, maxUnavailable: 99%}
    gives:
      - resources: "{/spec/resources}"
      - when: {/spec/nodeSelector/kubernetes.io~1os: [null]}
        nodes: [{key: kubernetes.io/os, operator: NotIn, values: [windows]}]
