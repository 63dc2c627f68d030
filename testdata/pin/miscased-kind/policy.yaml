rules:
  - {match: {kind: deployment}, role: infra}
