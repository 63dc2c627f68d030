# github.com/envoyproxy/gateway, internal/infrastructure/kubernetes/proxy
# Each Gateway that uses an EnvoyProxy gets pods of its own, with the same labels as all the others.
# podplace judges one Gateway's pods, and adds a required term only if a rule asks for it.
- &deployment
  group: gateway.envoyproxy.io
  kind: EnvoyProxy
  each: /spec
  podSpec: /spec/provider/kubernetes/envoyDeployment/pod
  lacks: [containers]
  podLabels: /spec/provider/kubernetes/envoyDeployment/pod/labels
  operatorLabels: &proxies
    app.kubernetes.io/name: envoy
    app.kubernetes.io/component: proxy
    app.kubernetes.io/managed-by: envoy-gateway
  replicas: /spec/provider/kubernetes/envoyDeployment/replicas
  update: deployment
  defaults:
    # The schema demands it of any provider.
    - {path: /spec/provider/type, value: Kubernetes, writtenWith: [/spec/provider/kubernetes]}
    - path: /spec/provider/kubernetes/envoyDeployment/container/resources
      value: &resources {requests: {cpu: 100m, memory: 512Mi}}
  operatorAdds:
    - spec:
        nodeSelector: "{/spec/provider/kubernetes/envoyDeployment/patch/value/spec/template/spec/nodeSelector}"
  operator:
    <<: &of-deployment
      sharesLabels: true
      strategy:
        type: /spec/provider/kubernetes/envoyDeployment/strategy/type
        rollingUpdate: /spec/provider/kubernetes/envoyDeployment/strategy/rollingUpdate
      autoscaler: /spec/provider/kubernetes/envoyHpa
      override: /spec/provider/kubernetes/envoyDeployment/patch/value/spec/template/spec
      gives:
        - ports: [19003]
          resources: "{/spec/provider/kubernetes/envoyDeployment/container/resources}"
    when:
      /spec/provider/type: [null, Kubernetes]
      /spec/provider/kubernetes/envoyDaemonSet: [null]
      /spec/mergeType: [null, Replace]
    skips:
      - when: {/spec/provider/type: [Host]}
        message: "has no pods: its provider is Host"
      - when:
          /spec/mergeType: &merges [StrategicMerge, JSONMerge]
          /spec/provider/kubernetes/envoyDeployment: [null]
          /spec/provider/kubernetes/envoyDaemonSet: [null]
        message: "is not placed: it is merged into another EnvoyProxy, which says how its pods run"
        help: place that one

# The EnvoyProxy that this one is merged into may ask for a DaemonSet, so no Deployment is added.
- <<: *deployment
  each: /spec/provider/kubernetes/envoyDeployment
  operator: {<<: *of-deployment, when: {/spec/mergeType: *merges}}

- group: gateway.envoyproxy.io
  kind: EnvoyProxy
  each: /spec/provider/kubernetes/envoyDaemonSet
  podSpec: /spec/provider/kubernetes/envoyDaemonSet/pod
  lacks: [containers]
  podLabels: /spec/provider/kubernetes/envoyDaemonSet/pod/labels
  operatorLabels: *proxies
  runs: per-node
  defaults:
    - {path: /spec/provider/kubernetes/envoyDaemonSet/container/resources, value: *resources}
  operatorAdds:
    - spec:
        nodeSelector: "{/spec/provider/kubernetes/envoyDaemonSet/patch/value/spec/template/spec/nodeSelector}"
  operator:
    override: /spec/provider/kubernetes/envoyDaemonSet/patch/value/spec/template/spec
    gives:
      - ports: [19003]
        resources: "{/spec/provider/kubernetes/envoyDaemonSet/container/resources}"
