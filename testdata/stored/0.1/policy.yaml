apiVersion: podplace/v1
kind: Policy
inventory: ../../../examples/hosts.ini
allow: [single-node]
roles:
  router:
    selector: region=edge,zone=router
  gpu:
    selector: {accelerator: nvidia}
    tolerations: [{key: nvidia.com/gpu, operator: Exists}]
    dedicated: true
rules:
  - match: {kind: Deployment, name: "edge-*"}
    role: router
    replicas: {min: 2, max: 6}
  - match: {namespace: logging, labels: component=es}
    role: infra
    spread:
      by: host-port
      groupBy: [component]
      avoid: [{labels: app=cassandra, namespace: openshift-infra}]
kinds:
  - {group: example.com, kind: Shard, podSpec: /spec/pods/spec, podLabels: /spec/pods/metadata/labels, replicas: /spec/count}
