# A kind of the policy's may use every key of a row.
apiVersion: example.com/v1
kind: Cache
metadata:
  name: pages
  annotations:
    podplace/placed: '{"v":1,"kind":"Cache","role":"infra","stated":true,"edits":[{"path":"/spec/tiers/0/scheduling","set":{"tolerations":[{"key":"example.com/cache","operator":"Exists"},{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"nodeSelector":{"node-role.kubernetes.io/infra":""},"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"example.com/tier":"pages-hot"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}}]}'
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
        affinity:
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels:
                      example.com/tier: pages-hot
                  topologyKey: topology.kubernetes.io/zone
