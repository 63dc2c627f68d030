---
galaxy_info:
  author: The podplace maintainers
  description: Installs or upgrades a Helm release through podplace
  license: Apache-2.0
  min_ansible_version: "2.16"
dependencies: []
