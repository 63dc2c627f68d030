# Source: a chart with the usual parts, on which link-in-order runs podplace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: web
rules:
  - apiGroups: [""]
    resources: ["configmaps"]
    verbs: ["get", "list", "watch"]
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
spec:
  selector:
    app.kubernetes.io/name: web
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels:
    app.kubernetes.io/name: web
    app.kubernetes.io/instance: shop
    app.kubernetes.io/managed-by: Helm
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: web
      app.kubernetes.io/instance: shop
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web
        app.kubernetes.io/instance: shop
      annotations:
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: web
      nodeSelector:
        kubernetes.io/os: linux
      containers:
        - name: web
          image: "example.com/web:1.0"
          args:
            - --port=8080
          ports:
            - name: http
              containerPort: 8080
              protocol: TCP
          env:
            - name: MODE
              value: "production"
          resources:
            requests: {cpu: 100m, memory: 128Mi}
      volumes:
        - name: config
          configMap:
            name: web
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
  labels:
    app.kubernetes.io/name: api
    app.kubernetes.io/instance: shop
    app.kubernetes.io/managed-by: Helm
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: api
      app.kubernetes.io/instance: shop
  template:
    metadata:
      labels:
        app.kubernetes.io/name: api
        app.kubernetes.io/instance: shop
      annotations:
        prometheus.io/scrape: "true"
    spec:
      serviceAccountName: api
      nodeSelector:
        kubernetes.io/os: linux
      containers:
        - name: api
          image: "example.com/api:1.0"
          args:
            - --port=8080
          ports:
            - name: http
              containerPort: 8080
              protocol: TCP
          env:
            - name: MODE
              value: "production"
          resources:
            requests: {cpu: 100m, memory: 128Mi}
      volumes:
        - name: config
          configMap:
            name: api
