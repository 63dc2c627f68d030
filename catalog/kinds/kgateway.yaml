# github.com/kgateway-dev/kgateway, internal/kgateway/deployer and the chart that it renders
- group: gateway.kgateway.dev
  kind: GatewayParameters
  each: /spec/kube
  podSpec: /spec/kube/podTemplate
  lacks: [topologySpreadConstraints, containers]
  podLabels: /spec/kube/podTemplate/extraLabels
  # Each of the pods' labels holds the name of their Gateway, which this object does not know.
  # Its own name stands in, and the selector asks only that the label exist.
  operatorLabels: {gateway.networking.k8s.io/gateway-name: "{/metadata/name}"}
  replicas: /spec/kube/deployment/replicas
  update: deployment
  operator:
    sharesLabels: true
    selector: {matchExpressions: [{key: gateway.networking.k8s.io/gateway-name, operator: Exists}]}
    strategy: {}
    gives:
      - resources: "{/spec/kube/envoyContainer/resources}"
    skips:
      - when: {/spec/kube: [null]}
        message: "has no pods: it has no spec.kube"
