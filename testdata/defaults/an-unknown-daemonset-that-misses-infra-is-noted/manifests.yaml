# The catalogue lacks it, so it gets no toleration, and the platform's pods would run without it.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: shipper, namespace: tools}
spec:
  selector:
    matchLabels: {app: shipper}
  template:
    metadata:
      labels: {app: shipper}
    spec:
      containers:
        - {name: shipper, image: shipper}
