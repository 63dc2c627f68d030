rules:
- match: {namespace: shop}
  role: infra
  spread: {by: anti-affinity, mode: required}
