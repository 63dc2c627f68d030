apiVersion: v1
kind: NodeList
items:
- metadata: {name: cp1, labels: {node-role.kubernetes.io/control-plane: ""}}
- metadata: {name: i1, labels: {node-role.kubernetes.io/infra: "", region: infra}}
- metadata: {name: a1, labels: {region: primary}}
