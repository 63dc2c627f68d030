# One tainted control-plane node, three infra nodes in two zones, three app nodes.
apiVersion: v1
kind: NodeList
items:
- metadata: {name: cp1, labels: {kubernetes.io/os: linux, zone: a, node-role.kubernetes.io/control-plane: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
- metadata: {name: infra1, labels: {kubernetes.io/os: linux, zone: a, node-role.kubernetes.io/infra: ""}}
- metadata: {name: infra2, labels: {kubernetes.io/os: linux, zone: a, node-role.kubernetes.io/infra: ""}}
- metadata: {name: infra3, labels: {kubernetes.io/os: linux, zone: b, node-role.kubernetes.io/infra: ""}}
- metadata: {name: app1, labels: {kubernetes.io/os: linux, zone: a, disk: ssd}}
- metadata: {name: app2, labels: {kubernetes.io/os: linux, zone: b}}
- metadata: {name: app3, labels: {kubernetes.io/os: linux, zone: c}}
