rules:
  - {match: {name: by-rule}, role: none}
  - {match: {}, replicas: 1}
