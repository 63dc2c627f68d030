# github.com/cert-manager/cert-manager, pkg/issuer/acme/http/pod.go
- &solver
  group: cert-manager.io
  kind: [Issuer, ClusterIssuer]
  each: /spec/acme/solvers/*/http01/ingress
  podSpec: /spec/acme/solvers/*/http01/ingress/podTemplate/spec
  lacks: [topologySpreadConstraints, containers]
  podLabels: /spec/acme/solvers/*/http01/ingress/podTemplate/metadata/labels
  operatorLabels: {acme.cert-manager.io/http01-solver: "true"}
  runs: jobs
  operator:
    gives:
      - resources: "{/spec/acme/solvers/*/http01/ingress/podTemplate/spec/resources}"
      - when: {/spec/acme/solvers/*/http01/ingress/podTemplate/spec/nodeSelector/kubernetes.io~1os: [null]}
        nodes: &linux [{key: kubernetes.io/os, operator: NotIn, values: [windows]}]

# Older releases have no podTemplate here.
- <<: *solver
  each: /spec/acme/solvers/*/http01/gatewayHTTPRoute
  podSpec: /spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/spec
  podLabels: /spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/metadata/labels
  statedOnly: true
  operator:
    gives:
      - resources: "{/spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/spec/resources}"
      - when: {/spec/acme/solvers/*/http01/gatewayHTTPRoute/podTemplate/spec/nodeSelector/kubernetes.io~1os: [null]}
        nodes: *linux
