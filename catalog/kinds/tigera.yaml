# github.com/tigera/operator, pkg/render and pkg/common/autoscale.go
# Not through controlPlaneNodeSelector, which would move Calico's other components as well.
# Typha is placed only if there is a `typhaDeployment` and its role is stated, such as by `match:
# {labels: k8s-app=calico-typha}`. It has as many pods as the operator gives the inventory, and 3
# without one.
- group: operator.tigera.io
  kind: Installation
  each: /metadata # It has pods even with no spec.
  part: calico-kube-controllers
  podSpec: /spec/calicoKubeControllersDeployment/spec/template/spec
  lacks: [topologySpreadConstraints, containers]
  podNamespace: calico-system
  podLabels: /spec/calicoKubeControllersDeployment/spec/template/metadata/labels
  operatorLabels: {k8s-app: calico-kube-controllers}
  pods: 1
  # Of the defaults for one path, the last that applies wins.
  defaults:
    - path: /spec/calicoKubeControllersDeployment/spec/template/spec/tolerations
      value: &control-plane
        - "{/spec/controlPlaneTolerations}"
        - {key: node-role.kubernetes.io/master, effect: NoSchedule}
        - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
        - {key: CriticalAddonsOnly, operator: Exists}
    - path: /spec/calicoKubeControllersDeployment/spec/template/spec/tolerations
      when: {/spec/kubernetesProvider: [GKE]}
      value:
        - *control-plane
        - &arm {key: kubernetes.io/arch, operator: Equal, value: arm64, effect: NoSchedule}
  operatorAdds:
    - spec: {nodeSelector: "{/spec/controlPlaneNodeSelector}"}
  operator:
    labels: {app.kubernetes.io/name: calico-kube-controllers}
    gives:
      - nodes: &linux [{key: kubernetes.io/os, operator: NotIn, values: [windows]}]
        resources: "{/spec/calicoKubeControllersDeployment/spec/template/spec/containers/0/resources}"

- group: operator.tigera.io
  kind: Installation
  each: /spec/typhaDeployment
  part: calico-typha
  podSpec: /spec/typhaDeployment/spec/template/spec
  lacks: [containers]
  podNamespace: calico-system
  podLabels: /spec/typhaDeployment/spec/template/metadata/labels
  operatorLabels: {k8s-app: calico-typha}
  pods: 3 # Without an inventory.
  defaults:
    # Written with every pin, so that it holds whatever the operator's version tolerates.
    - &tolerations
      path: /spec/typhaDeployment/spec/template/spec/tolerations
      writtenWith:
        - /spec/typhaDeployment/spec/template/spec/nodeSelector
        - /spec/typhaDeployment/spec/template/spec/affinity/nodeAffinity
      value: "{/spec/controlPlaneTolerations}"
    - <<: *tolerations
      when: {/spec/kubernetesProvider: [GKE]}
      value: ["{/spec/controlPlaneTolerations}", *arm]
    - <<: *tolerations
      when: {/spec/controlPlaneTolerations: [null, []]}
      value: &bootstrap
        - {key: CriticalAddonsOnly, operator: Exists}
        - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoSchedule}
        - {key: node.kubernetes.io/network-unavailable, operator: Exists, effect: NoSchedule}
        - {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists, effect: NoSchedule}
    - <<: *tolerations
      when: {/spec/controlPlaneTolerations: [null, []], /spec/kubernetesProvider: [GKE]}
      value: [*bootstrap, *arm]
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
  operator:
    labels: {app.kubernetes.io/name: calico-typha}
    podsByNodes: {from: [[0, 1], [3, 2], [5, 3], [400, 4]], thenOneEvery: 200}
    strategy: {rollingUpdate: /spec/typhaDeployment/spec/strategy/rollingUpdate, maxUnavailable: 1}
    gives:
      - nodes: *linux
        resources: "{/spec/typhaDeployment/spec/template/spec/containers/0/resources}"
    skips:
      - when: {/spec/typhaDeployment: [null]}
        message: "has its Typha left where it is: it has no spec.typhaDeployment"
        help: "to place Typha, add `typhaDeployment: {}` and state its role"
