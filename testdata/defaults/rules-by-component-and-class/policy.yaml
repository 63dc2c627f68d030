rules:
  - match: {component: cert-manager}
    role: controller
  # This must not pin Longhorn's DaemonSet, which every node needs.
  - match: {component: [longhorn, velero]}
    role: infra
  - match: {class: router}
    role: router
    replicas: 2
  - match: {class: agent}
    role: agent
