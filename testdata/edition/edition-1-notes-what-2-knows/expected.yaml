apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: nginx-ingress}
  template:
    metadata:
      labels: {app.kubernetes.io/name: nginx-ingress}
    spec:
      containers:
      - {name: c, image: example.test/a}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kong, app.kubernetes.io/component: app}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kong, app.kubernetes.io/component: app}
    spec:
      containers:
      - {name: c, image: example.test/b}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {istio: ingressgateway}
  template:
    metadata:
      labels: {istio: ingressgateway}
    spec:
      containers:
      - {name: c, image: example.test/c}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: apisix}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix}
    spec:
      containers:
      - {name: c, image: example.test/d}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: e, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: emissary-ingress}
  template:
    metadata:
      labels: {app.kubernetes.io/name: emissary-ingress}
    spec:
      containers:
      - {name: c, image: example.test/e}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: f, namespace: edge}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: haproxy-unified-gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: haproxy-unified-gateway}
    spec:
      containers:
      - {name: c, image: example.test/f}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
