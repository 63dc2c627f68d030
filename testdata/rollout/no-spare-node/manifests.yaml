# Only a rolling update that rounds to no unavailable pod is adjusted.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: full
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels: {app: full}
  template:
    metadata:
      labels: {app: full}
    spec:
      containers:
      - name: main
        image: example.com/full:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: spare
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: spare}
  template:
    metadata:
      labels: {app: spare}
    spec:
      containers:
      - name: main
        image: example.com/spare:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: recreate
  namespace: shop
spec:
  replicas: 3
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recreate}
  template:
    metadata:
      labels: {app: recreate}
    spec:
      containers:
      - name: main
        image: example.com/recreate:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: half
  namespace: shop
spec:
  replicas: 3
  strategy:
    rollingUpdate: {maxUnavailable: 50%}
  selector:
    matchLabels: {app: half}
  template:
    metadata:
      labels: {app: half}
    spec:
      containers:
      - name: main
        image: example.com/half:1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: set
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels: {app: set}
  template:
    metadata:
      labels: {app: set}
    spec:
      containers:
      - name: main
        image: example.com/set:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: auto
  namespace: shop
spec:
  selector:
    matchLabels: {app: auto}
  template:
    metadata:
      labels: {app: auto}
    spec:
      containers:
      - name: main
        image: example.com/auto:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: auto, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: auto}
  minReplicas: 1
  maxReplicas: 3
