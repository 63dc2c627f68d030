rules:
  - {match: {backs: webhook}, role: infra}
