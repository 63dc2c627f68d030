# A component does not adopt the database of a release that also holds an application.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: apisix, labels: {app.kubernetes.io/instance: shop}}
spec: {controller: example.test/apisix}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: shop}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: apisix, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/gateway}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: store, namespace: shop}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/etcd}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: web, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/app}
