# Seven copies are far from fitting three nodes; the chart label changes with each release.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-a
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-a, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-a, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-b
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-b, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-b, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-c
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-c, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-c, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-d
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-d, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-d, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-e
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-e, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-e, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-f
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-f, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-f, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-g
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-g, component: es, helm.sh/chart: es-1.0}
  template:
    metadata:
      labels: {app: es-g, component: es, helm.sh/chart: es-1.0}
    spec:
      containers:
      - name: main
        image: example.com/es:1
