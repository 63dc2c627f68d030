rules:
  - match: {kind: Prometheus}
    role: infra
    spread: {by: anti-affinity, mode: required}
