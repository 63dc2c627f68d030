apiVersion: v1
kind: Namespace
metadata:
  name: usage
  annotations:
    opens.fihtio/node-selector: ""
---
apiVe]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]rsion: apps/v1
kind: Deployment
metadata:
  name: usage-api
  namespace: usage
spec:
  replicas: 2
  selector:
    matchLabels: {app: usage, tier: api}
  template:
    metadata:
      labels: {app: usage, tier: api}
    spVersion: v1
kind: Service
metadata:
  name: usage
  namespace: usage%
spec:
  selectormplate:
    metadata:
      labels: {app: usage, 43, targetPort: 8443}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: v1.usage.example.com
spec:
  group: usage.example.com
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 100
  service: {name: usage, namespace: usage}
