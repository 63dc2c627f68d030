- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: door, helm.sh/chart: traefik-30.1.0}
  images: [traefik]
- class: null
  kind: Deployment
  labels: {app: traefik}
  images: [traefik/whoami]
