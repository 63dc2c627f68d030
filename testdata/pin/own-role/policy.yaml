roles:
  gpu:
    selector: {accelerator: true, generation: 1.10}
    tolerations: [{key: nvidia.com/gpu, operator: Exists}]
    dedicated: true
rules:
  - match: {nameRegex: ^tr}
    role: gpu
