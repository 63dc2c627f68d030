# Helm ignores a plugin that has any key but these.
apiVersion: v1
type: postrenderer/v1
name: podplace
version: 0.3.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: podplace
      args: [--as-helm4-plugin]
