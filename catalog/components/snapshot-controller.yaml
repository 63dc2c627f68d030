source: github.com/kubernetes-csi/csi-driver-nfs
parts:
  - class: platform
    why: It takes the snapshots of all CSI drivers.
    signs:
      - runs: [sig-storage/snapshot-controller]
