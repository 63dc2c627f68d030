apiVersion: v1
kind: NodeList
items:
- metadata: {name: new, labels: {node-role.kubernetes.io/control-plane: ""}}
- metadata: {name: old, labels: {node-role.kubernetes.io/master: "true"}}
- metadata: {name: a1, labels: {}}
