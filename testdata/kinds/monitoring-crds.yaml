# Stand-ins for the Prometheus operator's CRDs, with just the fields that the cases here use.
apiVersion: v1
kind: List
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: prometheuses.monitoring.coreos.com}
    spec:
      group: monitoring.coreos.com
      scope: Namespaced
      names: {kind: Prometheus, plural: prometheuses}
      versions: &versions
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec:
                  type: object
                  properties:
                    replicas: &integer {type: integer}
                    shards: *integer
                    hostNetwork: {type: boolean}
                    storage: {type: object, x-kubernetes-preserve-unknown-fields: true}
                    nodeSelector: &labels {type: object, additionalProperties: &string {type: string}}
                    containers:
                      type: array
                      items:
                        type: object
                        properties:
                          name: *string
                          args: &strings {type: array, items: *string}
                          ports:
                            type: array
                            items:
                              type: object
                              properties: {name: *string, containerPort: *integer, hostPort: *integer, hostIP: *string}
                    tolerations:
                      type: array
                      items: {type: object, properties: {key: *string, operator: *string, effect: *string}}
                    topologySpreadConstraints:
                      type: array
                      items:
                        type: object
                        properties:
                          maxSkew: *integer
                          topologyKey: *string
                          whenUnsatisfiable: *string
                          nodeTaintsPolicy: *string
                          labelSelector: &selector {type: object, properties: {matchLabels: *labels}}
                    affinity:
                      type: object
                      properties:
                        nodeAffinity:
                          type: object
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: object
                              properties:
                                nodeSelectorTerms:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          properties: {key: *string, operator: *string, values: *strings}
                        podAntiAffinity:
                          type: object
                          properties:
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              items: &term
                                type: object
                                properties:
                                  labelSelector: *selector
                                  namespaceSelector: *selector
                                  topologyKey: *string
                            preferredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              items: {type: object, properties: {weight: *integer, podAffinityTerm: *term}}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: alertmanagers.monitoring.coreos.com}
    spec:
      group: monitoring.coreos.com
      scope: Namespaced
      names: {kind: Alertmanager, plural: alertmanagers}
      versions: *versions
