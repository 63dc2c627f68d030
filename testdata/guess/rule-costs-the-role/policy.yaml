rules:
- match: {name: web}
  spread: {by: anti-affinity, mode: required}
