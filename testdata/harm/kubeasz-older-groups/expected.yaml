# Read as Kubespray, its master would have a label that kubeasz does not set.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/role: controller, podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"kubernetes.io/role":"master"}}]}'}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: example/web}]
      nodeSelector:
        kubernetes.io/role: master
