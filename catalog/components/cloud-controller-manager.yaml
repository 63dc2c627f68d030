source: github.com/kubernetes/kops
parts:
  - class: bootstrap
    why: A new node is tainted until it has initialised it.
    signs:
      - app:
          - cloud-controller-manager
          - aws-cloud-controller-manager
          - digitalocean-cloud-controller-manager
          - hcloud-cloud-controller-manager
          - huawei-cloud-controller-manager
          - oci-cloud-controller-manager
          - openstack-cloud-controller-manager
          - scaleway-cloud-controller-manager
          - vsphere-cloud-controller-manager
          - cloud-node-manager
      - labels: {component: cloud-controller-manager}
      - runs:
          - cloud-controller-manager
          - hcloud-cloud-controller-manager
          - openstack-cloud-controller-manager
