apiVersion: podplace/v1
kind: Policy
metadata:
  name: podplace
  annotations:
    config.kubernetes.io/function: |
      exec:
        path: podplace
inventory: ../hosts.ini
rules:
  - match: {name: gateway}
    role: router
