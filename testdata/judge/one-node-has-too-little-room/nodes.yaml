apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: '', eks.amazonaws.com/nodegroup: infra}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app0, labels: {kubernetes.io/hostname: app0}}
status: {allocatable: {cpu: 32, memory: 16Gi}}
