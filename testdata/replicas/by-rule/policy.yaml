rules:
  - {match: {name: most}, role: router, replicas: {max: 2}}
  - {match: {name: least}, role: router, replicas: {min: 4}}
  - {match: {name: fixed}, role: router, replicas: 1}
  - {match: {name: kept}, role: router, replicas: keep}
