apiVersion: v1
kind: NodeList
items:
- metadata: {name: i1, labels: {node-role.kubernetes.io/infra: ""}}
  status: {nodeInfo: {kubeletVersion: v1.25.9}}
- metadata: {name: i2, labels: {node-role.kubernetes.io/infra: ""}}
  status: {nodeInfo: {kubeletVersion: v1.31.0}}
