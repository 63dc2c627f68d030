source: github.com/kubernetes-sigs/headlamp
parts:
  - class: platform
    why: It is the console of the whole cluster.
    signs:
      - app: [headlamp]
        runs: [headlamp]
