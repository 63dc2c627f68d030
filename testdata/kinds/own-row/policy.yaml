kinds:
  - {group: example.com, kind: Shard, podSpec: /spec/pods/spec, podLabels: /spec/pods/metadata/labels, replicas: /spec/count}
