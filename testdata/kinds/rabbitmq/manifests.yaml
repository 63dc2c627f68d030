# A RabbitmqCluster is placed by affinity.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: bare, namespace: queues}
---
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: three, namespace: queues}
spec: {replicas: 3}
---
# The override would replace tolerations that were written beside it.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: overridden, namespace: queues}
spec:
  override:
    statefulSet:
      spec:
        template:
          spec:
            containers: []
            tolerations: [{key: queues, operator: Exists}]
