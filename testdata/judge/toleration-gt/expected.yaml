# A toleration with Gt that misses a taint does not count as tolerating it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: meter, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations/-","set":{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}},{"path":"/spec/template/spec/tolerations/-","set":{"key":"grade","operator":"Equal","value":"900","effect":"NoSchedule"}},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"meter"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"meter"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  replicas: 2
  selector:
    matchLabels: {app: meter}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
      - {name: c, image: example.test/meter}
      tolerations:
      - {key: grade, operator: Gt, value: '900', effect: NoSchedule}
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      - key: grade
        operator: Equal
        value: "900"
        effect: NoSchedule
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: meter
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: meter
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
