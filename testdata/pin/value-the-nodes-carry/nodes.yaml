apiVersion: v1
kind: NodeList
items:
- metadata: {name: s1, labels: {node-role.kubernetes.io/control-plane: "true"}}
  spec: {taints: [{key: CriticalAddonsOnly, value: "true", effect: NoExecute}]}
- metadata: {name: a1, labels: {}}
