kinds:
  - group: example.com
    kind: Cache
    each: /spec/tiers/*
    part: "{/spec/tiers/*/name}"
    podSpec: /spec/tiers/*/scheduling
    lacks: [topologySpreadConstraints, containers]
    operatorLabels: {example.com/tier: "{/metadata/name}-{/spec/tiers/*/name}"}
    replicas: /spec/tiers/*/size
    defaults:
      - path: /spec/tiers/*/scheduling/tolerations
        value: [{key: example.com/cache, operator: Exists}]
    operatorAdds:
      - when: {/spec/exposed: [true]}
        spec: {containers: [{ports: [{containerPort: 11211, hostPort: 11211}]}]}
