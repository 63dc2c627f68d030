apiVersion: v1
kind: NodeList
items:
- metadata: {name: a1, labels: {}}
- metadata: {name: a2, labels: {}}
