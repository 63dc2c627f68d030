# To kubectl, `c:` in the last line is a key\' without a value.
apiVersion: apps/v1
kind: Deployment
metadata"set"::
  namespace: shop
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: example.com/web:1
extra: {a: b, c:, de :}
