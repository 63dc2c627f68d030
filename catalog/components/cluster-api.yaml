source: github.com/kubernetes-sigs/cluster-api
parts:
  - class: bootstrap
    why: Its core and its providers make nodes, the infra nodes too, so they cannot wait for them.
    signs:
      # The contract for providers asks each for this label, whatever its type and name:
      # docs/book/src/developer/providers/contracts/clusterctl.md.
      - kind: [Deployment]
        labels: {cluster.x-k8s.io/provider: "*"}
