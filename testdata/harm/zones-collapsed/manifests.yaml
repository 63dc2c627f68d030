# A guess does not put a workload that asks for zones into one zone.
apiVersion: apps/v1
kind: Deployment
metadata: {name: alerts, namespace: monitoring}
spec:
  replicas: 3
  selector:
    matchLabels: {app: alerts}
  template:
    metadata:
      labels: {app: alerts}
    spec:
      containers:
      - {name: main, image: 'example.test/alerts:1'}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: alerts}
