# The backend of an APIService goes on the infra nodes.
apiVersion: v1
kind: Namespace
metadata:
  name: usage
  annotations:
    openshift.io/node-selector: ""
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: usage-api
  namespace: usage
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"usage","tier":"api"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"usage","tier":"api"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 2
  selector:
    matchLabels: {app: usage, tier: api}
  template:
    metadata:
      labels: {app: usage, tier: api}
    spec:
      containers:
        - {name: api, image: example.com/usage-api:1}
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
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
                    app: usage
                    tier: api
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: usage
                    tier: api
                topologyKey: topology.kubernetes.io/zone
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: usage-dashboard
  namespace: usage
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  selector:
    matchLabels: {app: usage, tier: web}
  template:
    metadata:
      labels: {app: usage, tier: web}
    spec:
      containers:
        - {name: web, image: example.com/usage-dashboard:1}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
apiVersion: v1
kind: Service
metadata:
  name: usage
  namespace: usage
spec:
  selector: {app: usage, tier: api}
  ports:
    - {port: 443, targetPort: 8443}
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
