# github.com/cloudnative-pg/cloudnative-pg, pkg/specs/pods.go
# The operator's anti-affinity counts as the Cluster's own, and is never changed. Further terms go
# in `additionalPodAntiAffinity`.
- group: postgresql.cnpg.io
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
  operator:
    labels:
      app.kubernetes.io/name: postgresql
      app.kubernetes.io/instance: "{/metadata/name}"
      app.kubernetes.io/component: database
      app.kubernetes.io/managed-by: cloudnative-pg
    gives:
      - resources: "{/spec/resources}"
