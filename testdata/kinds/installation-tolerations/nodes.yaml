apiVersion: v1
kind: NodeList
items:
- metadata: {name: cp1, labels: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: "true"}}
  spec: {taints: [{key: etcd, effect: NoExecute}]}
- metadata: {name: app1, labels: {kubernetes.io/os: linux, zone: a}}
