rules:
  - role: infra
    spread: 
      groupBy: [component]
      avoid: [{labels: "tier in (a,b),app=cassandra", namespace: metrics}, {labels: {app: batch}}]
