# github.com/openshift/cluster-ingress-operator, pkg/operator/controller/ingress/deployment.go
# The one named `default` is a router. Any other is a shard, which only a stated role moves. A clash
# between the ports of two is found only if both spell out the HostNetwork strategy.
- group: operator.openshift.io
  kind: IngressController
  each: /metadata # It has pods even with no spec.
  podSpec: /spec/nodePlacement
  paths: {nodeSelector: /spec/nodePlacement/nodeSelector/matchLabels}
  lacks: [nodeAffinity, podAffinity, podAntiAffinity, topologySpreadConstraints, containers]
  podNamespace: openshift-ingress
  operatorLabels: &routers
    ingresscontroller.operator.openshift.io/deployment-ingresscontroller: "{/metadata/name}"
  replicas: /spec/replicas
  defaults:
    - {path: /spec/replicas, value: 2}
    # The operator also selects workers, which infra nodes need not be.
    - {path: /spec/nodePlacement/nodeSelector, value: {matchLabels: {kubernetes.io/os: linux}}}
    - {path: /spec/endpointPublishingStrategy/hostNetwork/httpPort, value: 80}
    - {path: /spec/endpointPublishingStrategy/hostNetwork/httpsPort, value: 443}
    - {path: /spec/endpointPublishingStrategy/hostNetwork/statsPort, value: 1936}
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
              - {labelSelector: {matchLabels: *routers}, topologyKey: kubernetes.io/hostname}
    - when:
        /spec/endpointPublishingStrategy/type: [HostNetwork]
        /spec/endpointPublishingStrategy/hostNetwork/httpPort: [null, 0, 80]
      spec: {hostNetwork: true, containers: [{ports: [{containerPort: 80}]}]}
  operator:
    gives:
      - nodes: [{key: node.openshift.io/remote-worker, operator: NotIn, values: [""]}]
      - when: {/spec/endpointPublishingStrategy/type: [HostNetwork]}
        hostNetwork: true
        ports:
          - "{/spec/endpointPublishingStrategy/hostNetwork/httpPort}"
          - "{/spec/endpointPublishingStrategy/hostNetwork/httpsPort}"
          - "{/spec/endpointPublishingStrategy/hostNetwork/statsPort}"
