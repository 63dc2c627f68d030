- class: platform
  kind: Deployment
  labels: {app: gatekeeper, gatekeeper.sh/system: "yes"}
  images: [gatekeeper]
- class: null
  kind: Deployment
  labels: {app: gatekeeper}
  images: [gatekeeper]
