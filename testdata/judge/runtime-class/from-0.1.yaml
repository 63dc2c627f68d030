apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: boxed}
handler: boxed
scheduling:
  nodeSelector: {sandbox: 'yes'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: probe, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: probe}
  template:
    metadata:
      labels: {app: probe}
    spec:
      containers:
      - {name: c, image: example.test/probe}
      runtimeClassName: boxed
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: probe
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
