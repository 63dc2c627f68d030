# How many nodes these need is up to a parameter, but for the last, whose port is its own.
apiVersion: template.openshift.io/v1
kind: Template
metadata: {name: app}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: host-port, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: host-port}
    template:
      metadata:
        labels: {app: host-port}
      spec:
        containers:
        - {name: main, image: "app", ports: [{containerPort: 80, hostPort: "${{PORT}}"}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: host-network, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: host-network}
    template:
      metadata:
        labels: {app: host-network}
      spec:
        hostNetwork: ${{HOST}}
        containers:
        - {name: main, image: "app"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: affinity, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: affinity}
    template:
      metadata:
        labels: {app: affinity}
      spec:
        affinity: {podAntiAffinity: "${{APART}}"}
        containers:
        - {name: main, image: "app"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: replicas, namespace: shop}
  spec:
    replicas: ${{COUNT}}
    selector:
      matchLabels: {app: replicas}
    template:
      metadata:
        labels: {app: replicas}
      spec:
        containers:
        - {name: main, image: "app", ports: [{containerPort: 80, hostPort: 81}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stated, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: stated}
    template:
      metadata:
        labels: {app: stated}
      spec:
        hostNetwork: ${{HOST}}
        containers:
        - {name: main, image: "app"}
        nodeSelector:
          node-role.kubernetes.io/infra: ""
        tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: container-port, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: container-port}
    template:
      metadata:
        labels: {app: container-port}
      spec:
        containers:
        - {name: main, image: "app", ports: [{containerPort: "${{PORT}}"}]}
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: node-role.kubernetes.io/infra
                  operator: DoesNotExist
