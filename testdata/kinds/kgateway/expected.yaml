apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: edge, namespace: gateways}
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
---
apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: own, namespace: gateways}
spec: {selfManaged: {}}
