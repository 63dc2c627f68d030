# They can run one after the other.
apiVersion: batch/v1
kind: Job
metadata: {name: first, namespace: monitoring, annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Job","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  template:
    metadata: {}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example/first, resources: {requests: {cpu: 3}}}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: batch/v1
kind: Job
metadata: {name: second, namespace: monitoring, annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Job","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  template:
    metadata: {}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example/second, resources: {requests: {cpu: 3}}}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
