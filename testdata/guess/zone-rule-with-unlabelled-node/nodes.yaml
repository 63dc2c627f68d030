apiVersion: v1
kind: NodeList
items:
- metadata: {name: i1, labels: {node-role.kubernetes.io/infra: "", zone: a}}
- metadata: {name: i2, labels: {node-role.kubernetes.io/infra: "", zone: a}}
- metadata: {name: i3, labels: {node-role.kubernetes.io/infra: ""}}
