apiVersion: v1
kind: List
items:
- apiVersion: v1  # later releases write apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: router
    namespace: default
    labels:
      router: router
  spec:
    replicas: 2
    selector:
      router: router
    strategy:
      type: Rolling
      rollingParams:
        maxSurge: 0
        maxUnavailable: 1
    template:
      metadata:
        labels:
          router: router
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
