# No nodeSelector exists here, and Cruise Control must stay off.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
  annotations:
    podplace/placed: '{"v":1,"kind":"Kafka","role":"infra","stated":true,"edits":[{"path":"/spec/kafka/template","set":{"pod":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"strimzi.io/cluster":"events","strimzi.io/name":"events-kafka"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"strimzi.io/cluster":"events","strimzi.io/name":"events-kafka"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}}},{"path":"/spec/entityOperator/template","set":{"pod":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}}}},{"path":"/spec/kafkaExporter/template","set":{"pod":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}}}}]}'
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    template:
      pod:
        tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: node-role.kubernetes.io/infra
                  operator: In
                  values:
                  - ""
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    strimzi.io/cluster: events
                    strimzi.io/name: events-kafka
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    strimzi.io/cluster: events
                    strimzi.io/name: events-kafka
                topologyKey: topology.kubernetes.io/zone
  entityOperator:
    topicOperator: {}
    template:
      pod:
        tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: node-role.kubernetes.io/infra
                  operator: In
                  values:
                  - ""
  kafkaExporter:
    template:
      pod:
        tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: node-role.kubernetes.io/infra
                  operator: In
                  values:
                  - ""
  cruiseControl: null
---
# A template.pod here would cut it off from the Kafka's.
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: brokers
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 3
  roles: [broker]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: controllers
  labels: {strimzi.io/cluster: events}
  annotations:
    podplace/placed: '{"v":1,"kind":"KafkaNodePool","role":"infra","stated":true,"edits":[{"path":"/spec/template/pod/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/pod/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"strimzi.io/cluster":"events","strimzi.io/name":"events-kafka","strimzi.io/pool-name":"controllers"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"strimzi.io/cluster":"events","strimzi.io/name":"events-kafka","strimzi.io/pool-name":"controllers"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 3
  roles: [controller]
  template:
    pod:
      priorityClassName: high
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: In
                values:
                - ""
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  strimzi.io/cluster: events
                  strimzi.io/name: events-kafka
                  strimzi.io/pool-name: controllers
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  strimzi.io/cluster: events
                  strimzi.io/name: events-kafka
                  strimzi.io/pool-name: controllers
              topologyKey: topology.kubernetes.io/zone
