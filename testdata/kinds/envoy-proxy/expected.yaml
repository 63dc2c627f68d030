# It has pods with no provider too.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: bare, namespace: envoy-gateway-system, annotations: {podplace/placed: '{"v":1,"kind":"EnvoyProxy","role":"router","stated":true,"edits":[{"path":"/spec/provider","set":{"type":"Kubernetes","kubernetes":{"envoyDeployment":{"replicas":3,"pod":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}}}}}]}'}}
spec:
  logging: {level: {default: warn}}
  provider:
    type: Kubernetes
    kubernetes:
      envoyDeployment:
        replicas: 3
        pod:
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
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: kubernetes.io/hostname
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: topology.kubernetes.io/zone
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: autoscaled, namespace: envoy-gateway-system, annotations: {podplace/placed: '{"v":1,"kind":"EnvoyProxy","role":"router","stated":true,"edits":[{"path":"/spec/provider/kubernetes/envoyDeployment","set":{"pod":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}}}]}'}}
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyHpa: {minReplicas: 2, maxReplicas: 6}
      envoyDeployment:
        pod:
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
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: kubernetes.io/hostname
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: topology.kubernetes.io/zone
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: per-node, namespace: envoy-gateway-system, annotations: {podplace/placed: '{"v":1,"kind":"EnvoyProxy","role":"router","stated":true,"edits":[{"path":"/spec/provider/kubernetes/envoyDaemonSet/pod","set":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}}]}'}}
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyDaemonSet:
        pod:
          nodeSelector:
            node-role.kubernetes.io/infra: ""
          tolerations:
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
---
# The patch would replace tolerations that were written beside it.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: patched, namespace: envoy-gateway-system, annotations: {podplace/placed: '{"v":1,"kind":"EnvoyProxy","role":"router","stated":true,"edits":[{"path":"/spec/provider/kubernetes/envoyDeployment/replicas","set":3},{"path":"/spec/provider/kubernetes/envoyDeployment/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/provider/kubernetes/envoyDeployment/pod","set":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"proxy","app.kubernetes.io/managed-by":"envoy-gateway","app.kubernetes.io/name":"envoy"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}},{"path":"/spec/provider/kubernetes/envoyDeployment/patch/value/spec/template/spec/tolerations/-","set":{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}}]}'}}
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyDeployment:
        patch:
          value:
            spec:
              template:
                spec:
                  hostNetwork: true
                  tolerations: [{key: edge, operator: Exists}, {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
        replicas: 3
        strategy:
          rollingUpdate:
            maxUnavailable: 1
        pod:
          nodeSelector:
            node-role.kubernetes.io/infra: ""
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: kubernetes.io/hostname
              - weight: 100
                podAffinityTerm:
                  labelSelector:
                    matchLabels:
                      app.kubernetes.io/component: proxy
                      app.kubernetes.io/managed-by: envoy-gateway
                      app.kubernetes.io/name: envoy
                  matchLabelKeys:
                  - pod-template-hash
                  topologyKey: topology.kubernetes.io/zone
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: merged, namespace: envoy-gateway-system}
spec:
  mergeType: StrategicMerge
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata: {name: on-host, namespace: envoy-gateway-system}
spec:
  provider: {type: Host}
