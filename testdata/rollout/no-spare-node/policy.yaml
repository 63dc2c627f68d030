rules:
  - role: infra
    spread: {by: anti-affinity, mode: required}
