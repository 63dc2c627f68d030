source: github.com/vmware-tanzu/helm-charts
parts:
  - class: platform
    why: It backs up the whole cluster, and each node's volumes.
    signs:
      - app: [velero]
      - runsOnly: [velero/velero]
