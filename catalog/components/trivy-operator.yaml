source: github.com/aquasecurity/trivy-operator
parts:
  - class: platform
    why: It scans the images of the whole cluster.
    signs:
      - app: [trivy-operator]
