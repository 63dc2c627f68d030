# A guess must not contradict what a parameter may turn out to be.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: app
objects:
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: selector
    spec:
      template:
        metadata:
          labels:
            name: selector
        spec:
          nodeSelector: ${{SELECTOR}}
          containers:
            - {name: main, image: "example.com/selector:${TAG}"}
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: value
    spec:
      template:
        metadata:
          labels:
            name: value
        spec:
          nodeSelector:
            zone: ${ZONE}
          containers:
            - {name: main, image: "example.com/value:${TAG}"}
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: node
    spec:
      template:
        metadata:
          labels:
            name: node
        spec:
          nodeName: ${NODE}
          containers:
            - {name: main, image: "example.com/node:${TAG}"}
