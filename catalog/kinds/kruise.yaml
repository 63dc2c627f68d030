# github.com/openkruise/kruise, pkg/controller/cloneset and pkg/webhook/cloneset
- group: apps.kruise.io
  kind: CloneSet
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  volumes: [/spec/volumeClaimTemplates]
  update: clone-set
  operator:
    # The webhook then refuses every change to the template but a new image.
    immutableWhen:
      - {/spec/updateStrategy/type: [InPlaceOnly]}
      - {/spec/updateStrategy/rollingUpdate/podUpdatePolicy: [InPlaceOnly]}
