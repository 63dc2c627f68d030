# github.com/grafana/grafana-operator, controllers/reconcilers/grafana/deployment_reconciler.go
- group: grafana.integreatly.org
  kind: Grafana
  each: /metadata # It has pods even with no spec.
  podSpec: /spec/deployment/spec/template/spec
  podLabels: /spec/deployment/spec/template/metadata/labels
  operatorLabels: {app: "{/metadata/name}"}
  replicas: /spec/deployment/spec/replicas
  volumes: [/spec/persistentVolumeClaim]
  update: deployment
  defaults:
    - {path: /spec/config/server/http_port, value: "3000"}
  operator:
    when: {/spec/external: [null]}
    strategy:
      type: /spec/deployment/spec/strategy/type
      rollingUpdate: /spec/deployment/spec/strategy/rollingUpdate
    gives:
      - ports: ["{/spec/config/server/http_port}", 9094]
      - when:
          /spec/deployment/spec/template/spec/containers/0/resources: [null]
          /spec/deployment/spec/template/spec/containers/1: [null]
        resources: {requests: {cpu: 100m, memory: 256Mi}}
    skips:
      - ifSet: /spec/external
        message: "has no pods: it is external"
