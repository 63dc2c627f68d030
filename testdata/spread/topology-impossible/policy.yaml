rules:
  - role: infra
    spread: {by: topology}
