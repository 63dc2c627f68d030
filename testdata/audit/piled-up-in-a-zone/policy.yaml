rules:
  - {match: {namespace: shop}, role: infra, spread: {by: anti-affinity, topologyKey: zone}}
