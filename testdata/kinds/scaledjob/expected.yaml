# Pinned, but neither spread nor scaled, even as a router.
apiVersion: keda.sh/v1alpha1
kind: ScaledJob
metadata:
  name: resize
  annotations:
    podplace/placed: '{"v":1,"kind":"ScaledJob","role":"router","stated":true,"edits":[{"path":"/spec/jobTargetRef/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/jobTargetRef/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  maxReplicaCount: 20
  triggers: [{type: cron, metadata: {start: 0 6 * * *}}]
  jobTargetRef:
    template:
      spec:
        containers:
          - {name: main, image: example.com/resize:1}
        nodeSelector:
          node-role.kubernetes.io/infra: ""
        tolerations:
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
