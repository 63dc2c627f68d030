---
namespace: podplace
name: core
version: 0.3.0
description: Puts Kubernetes workloads on the right nodes at install time
readme: README.md
authors:
  - The podplace maintainers
license:
  - Apache-2.0
tags:
  - infrastructure
  - kubernetes
  - helm
build_ignore:
  - .ansible
  - .ansible-lint
