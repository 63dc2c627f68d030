# Each object of a Template gets a record of its own.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: probes
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: ${NAME}
    annotations:
      podplace/placed: '{"v":1,"kind":"Pod","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
  spec:
    containers: [{name: main, image: example.com/probe}]
    nodeSelector:
      node-role.kubernetes.io/infra: ""
    tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
- apiVersion: v1
  kind: Service
  metadata:
    name: ${NAME}
