apiVersion: example.com/v1
kind: Cache
metadata:
  name: pages
spec:
  exposed: true
  tiers:
    - name: hot
      size: 2
