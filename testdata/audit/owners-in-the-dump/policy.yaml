rules:
  - {match: {kind: Shard, name: orders}, role: infra}
kinds:
  - {group: example.com, kind: Shard, podSpec: /spec/pod}
