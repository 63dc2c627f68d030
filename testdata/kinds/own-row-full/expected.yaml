apiVersion: example.com/v1
kind: Cache
metadata:
  name: pages
spec:
  exposed: true
  tiers:
    - name: hot
      size: 2
      scheduling:
        tolerations:
          - key: example.com/cache
            operator: Exists
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
        nodeSelector:
          node-role.kubernetes.io/infra: ""
