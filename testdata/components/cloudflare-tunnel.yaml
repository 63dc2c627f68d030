- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: cloudflare-tunnel}
  images: [cloudflare/cloudflared]
