- group: [apps, extensions]
  kind: Deployment
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  update: deployment

- group: [apps, extensions, ""]
  kind: [StatefulSet, ReplicaSet, ReplicationController]
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  volumes: [/spec/volumeClaimTemplates]

- group: [apps, extensions]
  kind: DaemonSet
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  runs: per-node

- group: batch
  kind: Job
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  runs: once

- group: batch
  kind: CronJob
  podSpec: /spec/jobTemplate/spec/template/spec
  podLabels: /spec/jobTemplate/spec/template/metadata/labels
  runs: jobs

- group: ""
  kind: Pod
  podSpec: /spec
  podLabels: /metadata/labels
  runs: once
