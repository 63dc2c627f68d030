# A workload outside the catalogue that backs a webhook is part of the platform.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: check}
webhooks:
  - name: check.example.test
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: check, namespace: widgets}}
---
apiVersion: v1
kind: Service
metadata: {name: check, namespace: widgets}
spec:
  selector: {app: check}
  ports: [{port: 443}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: check, namespace: widgets, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  selector:
    matchLabels: {app: check}
  template:
    metadata:
      labels: {app: check}
    spec:
      containers:
        - {name: main, image: example.test/app}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
