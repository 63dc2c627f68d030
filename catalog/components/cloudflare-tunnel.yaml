source: github.com/cloudflare/helm-charts
parts:
  - class: platform
    why: It serves the whole cluster. It dials out, so it needs no pod on each router node.
    signs:
      - app: [cloudflare-tunnel, cloudflare-tunnel-remote]
