apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
      - name: main
        image: example.test/gate:1
        args:
        - --certificatesresolvers.le.acme.storage=/data/acme.json
      volumes:
      - name: data
        emptyDir: {}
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
                  app.kubernetes.io/name: traefik
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
