source: github.com/kubernetes-sigs/kubespray
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [vsphere-csi-controller, vsphere-csi-node]
