# github.com/rook/rook, pkg/apis/ceph.rook.io/v1/placement.go and pkg/operator/ceph/cluster
# Not through placement.all, which also decides which nodes' disks become OSDs. A daemon's own
# placement replaces that of `all` field by field, except that tolerations add up.
# OSDs and stretch clusters are never moved. Mons are placed only if their role is stated, which
# must be before the first install.
- group: ceph.rook.io
  kind: CephCluster
  each: /spec
  part: mon
  podSpec: /spec/placement/mon
  paths:
    nodeAffinity: /spec/placement/mon/nodeAffinity
    podAffinity: /spec/placement/mon/podAffinity
    podAntiAffinity: /spec/placement/mon/podAntiAffinity
  lacks: [nodeSelector, containers]
  podLabels: /spec/labels/mon
  operatorLabels: {app: rook-ceph-mon}
  pods: "{/spec/mon/count}"
  volumes: [/spec]
  # Rook ties a mon to its first node, so a mon that may no longer run there stays down.
  statedOnly: true
  defaults:
    - {path: /spec/mon/count, value: 3}
    - &zone-label {path: /spec/mon/failureDomainLabel, value: topology.kubernetes.io/zone}
    - {path: /spec/placement/mon/nodeAffinity, value: "{/spec/placement/all/nodeAffinity}"}
    - {path: /spec/placement/mon/podAffinity, value: "{/spec/placement/all/podAffinity}"}
    - {path: /spec/placement/mon/podAntiAffinity, value: "{/spec/placement/all/podAntiAffinity}"}
    - {path: /spec/placement/mon/topologySpreadConstraints, value: "{/spec/placement/all/topologySpreadConstraints}"}
  operatorAdds:
    - &tolerations-of-all {spec: {tolerations: "{/spec/placement/all/tolerations}"}}
    - when: {/spec/mon/allowMultiplePerNode: [null, false]}
      spec: &one-mon-a-node
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - {labelSelector: {matchLabels: {app: rook-ceph-mon}}, topologyKey: kubernetes.io/hostname}
    - {when: {/spec/mon/allowMultiplePerNode: [true], /spec/network/provider: [host]}, spec: *one-mon-a-node}
    - {when: {/spec/mon/allowMultiplePerNode: [true], /spec/network/hostNetwork: [true]}, spec: *one-mon-a-node}
  operator:
    when: &runs-here {/spec/external/enable: [null, false], /spec/mon/stretchCluster: [null]}
    labels: &cluster {rook_cluster: "{/metadata/namespace}"}
    gives:
      - resources: "{/spec/resources/mon}"
      - ifSet: /spec/mon/zones
        zones:
          key: &zone "{/spec/mon/failureDomainLabel}"
          values: "{/spec/mon/zones}"
    skips:
      - when: *runs-here
        message: "has its OSDs left where they are: they run where their disks are"
      - when: {/spec/external/enable: [true]}
        message: "has no daemons: it is external"
      - ifSet: /spec/mon/stretchCluster
        message: "is not placed: it is a stretch cluster, whose arbiter must stay apart from the rest"
        help: set its spec.placement yourself

- group: ceph.rook.io
  kind: CephCluster
  each: /spec
  part: mgr
  podSpec: /spec/placement/mgr
  paths:
    nodeAffinity: /spec/placement/mgr/nodeAffinity
    podAffinity: /spec/placement/mgr/podAffinity
    podAntiAffinity: /spec/placement/mgr/podAntiAffinity
  lacks: [nodeSelector, containers]
  podLabels: /spec/labels/mgr
  operatorLabels: {app: rook-ceph-mgr}
  pods: "{/spec/mgr/count}"
  defaults:
    - {path: /spec/mgr/count, value: 1}
    - *zone-label
    - {path: /spec/placement/mgr/nodeAffinity, value: "{/spec/placement/all/nodeAffinity}"}
    - {path: /spec/placement/mgr/podAffinity, value: "{/spec/placement/all/podAffinity}"}
    - {path: /spec/placement/mgr/podAntiAffinity, value: "{/spec/placement/all/podAntiAffinity}"}
    - {path: /spec/placement/mgr/topologySpreadConstraints, value: "{/spec/placement/all/topologySpreadConstraints}"}
  operatorAdds:
    - *tolerations-of-all
    - when: {/spec/mgr/allowMultiplePerNode: [null, false]}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - &mgrs {labelSelector: {matchLabels: {app: rook-ceph-mgr}}, topologyKey: kubernetes.io/hostname}
  operator:
    when: *runs-here
    labels: *cluster
    gives:
      - resources: "{/spec/resources/mgr}"
      - when: {/spec/mgr/allowMultiplePerNode: [null, false]}
        ifSet: /spec/mon/zones
        podAntiAffinity: [{<<: *mgrs, topologyKey: *zone}]
