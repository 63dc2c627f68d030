rules:
  - {match: {namespace: shop}, role: infra}
