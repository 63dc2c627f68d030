# github.com/kedacore/keda, pkg/scaling/executor/scale_jobs.go
- group: keda.sh
  kind: ScaledJob
  podSpec: /spec/jobTargetRef/template/spec
  podLabels: /spec/jobTargetRef/template/metadata/labels
  operatorLabels: {scaledjob.keda.sh/name: "{/metadata/name}"}
  runs: jobs
  operator:
    labels:
      app.kubernetes.io/name: "{/metadata/name}"
      app.kubernetes.io/part-of: "{/metadata/name}"
      app.kubernetes.io/managed-by: keda-operator
