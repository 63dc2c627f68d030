# A kind of the policy's may use every key of a row.
apiVersion: example.com/v1
kind: Cache
metadata:
  name: pages
spec:
  exposed: true
  tiers:
    - name: hot
      size: 2
