# The fields that a snapshot keeps. All others go, so a field that may hold a secret is safe unless
# it is named here. `true` keeps a field whole, and a map keeps those keys of it, or of its items.
metadata: &metadata
  name: true
  namespace: true
  deletionTimestamp: true
  labels: true
  ownerReferences: {apiVersion: true, kind: true, name: true, controller: true}
  annotations:
    podplace/role: true
    podplace/program: true
    podplace/acme-client: true
    podplace/names-node: true
    cluster.x-k8s.io/machine: true
    machine.openshift.io/machine: true
    helm.sh/hook: true
    kubernetes.io/config.mirror: true
    meta.helm.sh/release-name: true
    meta.helm.sh/release-namespace: true
    openshift.io/node-selector: true
    scheduler.alpha.kubernetes.io/node-selector: true
    scheduler.alpha.kubernetes.io/tolerationsWhitelist: true
    volume.beta.kubernetes.io/storage-class: true

Node:
  spec: {taints: {key: true, value: true, effect: true}, unschedulable: true}
  status: {allocatable: true, conditions: {type: true, status: true}, nodeInfo: {kubeletVersion: true}}
Pod:
  spec: &pod
    affinity: true
    containers: &containers
      name: true
      image: true
      ports: true
      resources: {requests: true, limits: true}
      restartPolicy: true
    hostNetwork: true
    hostPID: true
    initContainers: *containers
    nodeName: true
    nodeSelector: true
    os: true
    overhead: true
    priority: true
    priorityClassName: true
    resourceClaims: {name: true}
    resources: true
    runtimeClassName: true
    schedulerName: true
    serviceAccount: true
    serviceAccountName: true
    tolerations: true
    topologySpreadConstraints: true
    volumes:
      awsElasticBlockStore: {volumeID: true}
      azureDisk: {diskName: true}
      cinder: {volumeID: true}
      csi: {driver: true}
      emptyDir: true
      ephemeral:
        volumeClaimTemplate: &claim
          metadata: {name: true, annotations: {volume.beta.kubernetes.io/storage-class: true}}
          spec: &claim-spec
            accessModes: true
            resources: {requests: {storage: true}}
            selector: true
            storageClassName: true
            volumeMode: true
            volumeName: true
      gcePersistentDisk: {pdName: true}
      hostPath: {path: true}
      persistentVolumeClaim: {claimName: true}
      vsphereVolume: {volumePath: true}
  status: {phase: true, conditions: {type: true, status: true, reason: true, message: true}}

# Any kind that has a pod template.
Workload:
  spec:
    replicas: true
    selector: true
    podManagementPolicy: true
    strategy:
      type: true
      rollingUpdate: true
      rollingParams: &amounts {maxSurge: true, maxUnavailable: true}
      canary: *amounts
    updateStrategy: {type: true, rollingUpdate: true, maxSurge: true, maxUnavailable: true}
    template: &template {metadata: *metadata, spec: *pod}
    jobTemplate: {spec: {template: *template}}
    ordinals: true
    volumeClaimTemplates: *claim
  status: {conditions: {type: true, status: true, reason: true}}

APIService: {spec: {service: &service {name: true, namespace: true}}}
ClusterRole: {aggregationRule: true, rules: {apiGroups: true, resources: true, verbs: true}}
ClusterRoleBinding: {roleRef: {name: true}, subjects: {kind: true, name: true, namespace: true}}
GatewayClass: {}
HorizontalPodAutoscaler: {spec: {scaleTargetRef: true, minReplicas: true, maxReplicas: true}}
Ingress:
  spec: {defaultBackend: &backend {service: {name: true}}, rules: {http: {paths: {backend: *backend}}}}
IngressClass: {}
LimitRange: {spec: {limits: true}}
MutatingWebhookConfiguration: &webhooks {webhooks: {clientConfig: {service: *service}, failurePolicy: true}}
Namespace: {}
PersistentVolume:
  spec:
    accessModes: true
    capacity: {storage: true}
    claimRef: *service
    csi: {driver: true}
    hostPath: {path: true}
    nodeAffinity: true
    storageClassName: true
    volumeMode: true
  status: {phase: true}
PersistentVolumeClaim: {spec: *claim-spec}
PodDisruptionBudget:
  spec: {selector: true, minAvailable: true, maxUnavailable: true, unhealthyPodEvictionPolicy: true}
PriorityClass: {value: true, globalDefault: true, preemptionPolicy: true}
ResourceQuota: {spec: {hard: true, scopes: true, scopeSelector: true}}
RuntimeClass: {overhead: true, scheduling: true}
Service:
  spec:
    externalIPs: true
    externalTrafficPolicy: true
    internalTrafficPolicy: true
    ports: {port: true}
    selector: true
    type: true
StorageClass:
  metadata:
    name: true
    creationTimestamp: true
    annotations:
      storageclass.kubernetes.io/is-default-class: true
      storageclass.beta.kubernetes.io/is-default-class: true
  allowedTopologies: true
  provisioner: true
  volumeBindingMode: true
ValidatingWebhookConfiguration: *webhooks
