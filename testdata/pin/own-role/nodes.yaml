apiVersion: v1
kind: NodeList
items:
- metadata: {name: g1, labels: {accelerator: "true", generation: "1.10"}}
- metadata: {name: a1, labels: {}}
