resources:
  - workloads.yaml
transformers:
  - podplace.yaml
