rules:
  - role: infra
    spread: {by: topology, topologyKey: zone}
