rules:
  - match: {kind: Kafka}
    role: infra
    spread: {by: anti-affinity, mode: required}
