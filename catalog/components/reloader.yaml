source: github.com/stakater/Reloader
parts:
  - class: platform
    why: It restarts workloads across the whole cluster.
    signs:
      - labels: {group: com.stakater.platform}
        app: [reloader]
      - runs: [stakater/reloader]
