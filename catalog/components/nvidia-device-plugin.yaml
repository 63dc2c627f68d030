source: github.com/NVIDIA/k8s-device-plugin
parts:
  - class: agent
    why: It offers and measures the GPUs of the node that it runs on.
    signs:
      - app:
          - nvidia-device-plugin
          - nvidia-device-plugin-ds
          - nvidia-gpu-device-plugin
          - dcgm-exporter
