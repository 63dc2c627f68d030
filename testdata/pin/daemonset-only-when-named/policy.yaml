rules:
  - {match: {name: agent}, role: infra}
  - {match: {kind: DaemonSet, name: edge}, role: router}
