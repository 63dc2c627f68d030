apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: default
  labels: {router: router}
spec:
  replicas: 2
  selector:
    matchLabels: {router: router}
  template:
    metadata:
      labels: {router: router}
    spec:
      hostNetwork: true
      nodeSelector:
        region: edge
        zone: router
      containers:
        - name: router
          image: example.com/haproxy-router:1
          ports:
            - containerPort: 80
            - containerPort: 443
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
  strategy:
    rollingUpdate:
      maxUnavailable: 1
