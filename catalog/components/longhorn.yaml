source: github.com/longhorn/charts
# The pods that Longhorn makes itself, such as its CSI driver and engine images, take their
# tolerations from this setting, which is `defaultSettings.taintToleration` in the chart. Source:
# github.com/longhorn/website, content/docs/1.7.0/advanced-resources/deploy/taint-toleration.md.
tolerationSetting: taint-toleration
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [longhorn-manager, longhorn-driver-deployer, longhorn-ui]
      - app: [longhorn]
        kind: [Job]
