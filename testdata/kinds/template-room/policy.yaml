rules:
- match: {name: stated}
  role: infra
