# --role reaches an operator's kind as it does a Deployment, and the annotation wins over it.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: plain, namespace: monitoring}
spec: {retentionPeriod: "1"}
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: annotated, namespace: monitoring, annotations: {podplace/role: infra}}
spec: {retentionPeriod: "1"}
