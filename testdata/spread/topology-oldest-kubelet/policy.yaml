rules:
  - role: infra
    spread: {by: topology, mode: preferred}
