rules:
  - role: infra
    spread: {by: none}
