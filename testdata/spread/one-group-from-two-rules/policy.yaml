rules:
  - match: {name: data}
    role: infra
    spread: {by: host-port, groupBy: component, avoid: [{labels: app=batch}]}
  - role: infra
    spread: {by: host-port, groupBy: component}
