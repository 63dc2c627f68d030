# A GatewayParameters is placed if it has spec.kube.
apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: edge, namespace: gateways}
spec:
  kube:
    deployment: {replicas: 1}
---
apiVersion: gateway.kgateway.dev/v1alpha1
kind: GatewayParameters
metadata: {name: own, namespace: gateways}
spec: {selfManaged: {}}
