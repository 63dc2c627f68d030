# github.com/openshift/library-go, pkg/apps
- group: [apps.openshift.io, ""]
  kind: DeploymentConfig
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  update: deployment-config
  operator:
    labels: {deploymentconfig: "{/metadata/name}"}
