rules:
  - {match: {name: c}, role: infra, spread: {by: host-port, port: 8080}}
  - {role: infra, spread: {by: host-port, port: 61000}}
