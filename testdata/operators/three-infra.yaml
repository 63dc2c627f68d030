# Three tainted infra nodes in zones a, a and b, and three workers in three zones.
apiVersion: v1
kind: NodeList
items:
- metadata: {name: cp1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
- metadata: {name: i1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: "", topology.kubernetes.io/zone: a}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: i2, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: "", topology.kubernetes.io/zone: a}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: i3, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: "", topology.kubernetes.io/zone: b}}
  spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}
- metadata: {name: w1, labels: {kubernetes.io/os: linux, topology.kubernetes.io/zone: a}}
- metadata: {name: w2, labels: {kubernetes.io/os: linux, topology.kubernetes.io/zone: b}}
- metadata: {name: w3, labels: {kubernetes.io/os: linux, topology.kubernetes.io/zone: c}}
