# The port that Kibana holds on the host network counts.
apiVersion: kibana.k8s.elastic.co/v1
kind: Kibana
metadata: {name: view, namespace: monitoring}
spec:
  version: 9.0.0
  count: 3
  podTemplate: {spec: {hostNetwork: true}}
