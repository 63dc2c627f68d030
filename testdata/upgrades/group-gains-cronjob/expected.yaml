# A CronJob shares the group's label, so the installed pods' required term is dropped.
apiVersion: apps/v1
kind: Deployment
metadata: {name: idx-a, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: idx, member: a}}
  template:
    metadata: {labels: {app: idx, member: a}}
    spec:
      containers: [{name: main, image: example/idx}]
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
                  app: idx
              topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idx-b, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: idx, member: b}}
  template:
    metadata: {labels: {app: idx, member: b}}
    spec:
      containers: [{name: main, image: example/idx}]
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
                  app: idx
              topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idx-c, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: idx, member: c}}
  template:
    metadata: {labels: {app: idx, member: c}}
    spec:
      containers: [{name: main, image: example/idx}]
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
                  app: idx
              topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: idx-prune, namespace: monitoring}
spec:
  schedule: 0 3 1 1 *
  jobTemplate: {spec: {template: {metadata: {labels: {app: idx}}, spec: {restartPolicy: Never, containers: [{name: m, image: example/prune}], nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}}}}
