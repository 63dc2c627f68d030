rules:
  - match: {labels: tier=platform}
    role: infra
