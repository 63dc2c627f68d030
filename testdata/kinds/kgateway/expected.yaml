# A GatewayParameters is placed if it has spec.kube.
apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: edge, namespace: gateways, annotations: {podplace/placed: '{"v":1,"kind":"GatewayParameters","role":"router","stated":true,"edits":[{"path":"/spec/kube/deployment/replicas","was":1,"set":3},{"path":"/spec/kube/podTemplate","set":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchExpressions":[{"key":"gateway.networking.k8s.io/gateway-name","operator":"Exists"}]},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchExpressions":[{"key":"gateway.networking.k8s.io/gateway-name","operator":"Exists"}]},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}}]}'}}
spec:
  kube:
    deployment: {replicas: 3}
    podTemplate:
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: gateway.networking.k8s.io/gateway-name
                  operator: Exists
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchExpressions:
                - key: gateway.networking.k8s.io/gateway-name
                  operator: Exists
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
---
apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: own, namespace: gateways}
spec: {selfManaged: {}}
