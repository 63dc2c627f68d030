rules:
  - {role: infra, spread: {by: host-port}}
