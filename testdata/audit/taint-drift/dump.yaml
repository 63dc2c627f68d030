# A taint that differs between the inventory and the cluster is reported.
---
apiVersion: v1
kind: Node
metadata: {name: app3, labels: {}}
spec: {taints: [{key: reserved, effect: NoSchedule}]}
---
# The inventory cannot know of these.
apiVersion: v1
kind: Node
metadata: {name: app4, labels: {cloud: x}}
spec: {taints: [{key: other, effect: NoSchedule}]}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web
spec: {nodeName: app1}
