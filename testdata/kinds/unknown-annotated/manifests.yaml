# Only the custom resource may have pods.
apiVersion: example.com/v1
kind: Cache
metadata:
  name: sessions
  annotations: {podplace/role: infra}
spec: {size: 3}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  annotations: {podplace/role: infra}
