# Tainted infra nodes that have no worker label.
apiVersion: v1
kind: NodeList
items:
- metadata: {name: master1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
- metadata: {name: infra1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: infra2, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: infra3, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: worker1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
- metadata: {name: worker2, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
