# Each object of a Template gets a record of its own.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: probes
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: ${NAME}
  spec:
    containers: [{name: main, image: example.com/probe}]
- apiVersion: v1
  kind: Service
  metadata:
    name: ${NAME}
