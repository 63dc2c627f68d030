# Each object is placed; a parameter in a label is copied into the selector.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: app
objects:
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: ${NAME}
    spec:
      replicas: 2
      template:
        metadata:
          labels:
            name: ${NAME}
        spec:
          containers:
            - {name: main, image: "example.com/name:${TAG}"}
  - {apiVersion: v1, kind: Service, metadata: {name: "${NAME}"}, spec: {selector: {name: "${NAME}"}}}
labels:
  tier: platform
parameters:
  - {name: NAME, value: web}
  - {name: TAG, value: "1"}
