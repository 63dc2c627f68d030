# A stand-in for Flux's CRD, with just the fields that tests/real/test_patches.py uses.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmreleases.helm.toolkit.fluxcd.io}
spec:
  group: helm.toolkit.fluxcd.io
  scope: Namespaced
  names: {kind: HelmRelease, plural: helmreleases}
  versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                interval: &text {type: string}
                chartRef: {type: object, properties: {kind: *text, name: *text}}
                postRenderers:
                  type: array
                  items:
                    type: object
                    properties:
                      kustomize:
                        type: object
                        properties:
                          patches:
                            type: array
                            items:
                              type: object
                              properties:
                                patch: *text
                                target:
                                  type: object
                                  properties:
                                    {group: *text, kind: *text, name: *text, namespace: *text, annotationSelector: *text}
