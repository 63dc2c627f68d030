apiVersion: v1
kind: NodeList
items:
- metadata: {name: i1, labels: {node-role.kubernetes.io/infra: ""}}
  spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}
- metadata: {name: i2, labels: {node-role.kubernetes.io/infra: ""}}
  spec: {taints: [{key: node.cilium.io/agent-not-ready, effect: NoSchedule}]}
- metadata: {name: a1, labels: {}}
