---
apiVersion: v1
kind: Node
metadata: {name: master1, labels: {node-role.kubernetes.io/master: "true"}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {region: infra, zone: a}}
---
apiVersion: v1
kind: Node
metadata: {name: infra2, labels: {region: infra, zone: a}}
---
apiVersion: v1
kind: Node
metadata: {name: infra3, labels: {region: infra, zone: b}}
---
apiVersion: v1
kind: Node
metadata: {name: infra4, labels: {region: infra, zone: c}}
spec: {unschedulable: true}
---
apiVersion: v1
kind: Node
metadata: {name: app1, labels: {region: primary, node-role.kubernetes.io/compute: "true"}}
---
apiVersion: v1
kind: Node
metadata: {name: app2, labels: {region: primary, node-role.kubernetes.io/compute: "true"}}
