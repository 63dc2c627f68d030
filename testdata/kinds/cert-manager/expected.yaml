# Only HTTP-01 solvers have pods.
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: acme
  annotations:
    podplace/placed: '{"v":1,"kind":"ClusterIssuer","role":"worker","edits":[{"path":"/spec/acme/solvers/1/http01/ingress/podTemplate","set":{"spec":{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}}}]}'
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef: {name: account}
    solvers:
      - dns01:
          webhook: {groupName: example.com, solverName: dns}
      - http01:
          ingress:
            podTemplate:
              spec:
                affinity:
                  nodeAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      nodeSelectorTerms:
                        - matchExpressions:
                            - key: node-role.kubernetes.io/infra
                              operator: DoesNotExist
      - http01:
          gatewayHTTPRoute:
            parentRefs: [{name: edge}]
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: gateway
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Issuer","role":"infra","stated":true,"edits":[{"path":"/spec/acme/solvers/0/http01/gatewayHTTPRoute/podTemplate","set":{"spec":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}}}]}'}
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef: {name: account}
    solvers:
      - http01:
          gatewayHTTPRoute:
            parentRefs: [{name: edge}]
            podTemplate:
              spec:
                nodeSelector:
                  node-role.kubernetes.io/infra: ""
                tolerations:
                  - key: node-role.kubernetes.io/infra
                    operator: Exists
                    effect: NoSchedule
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: self-signed
spec:
  selfSigned: {}
