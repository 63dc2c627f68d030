source: github.com/emissary-ingress/emissary
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - labels: {app.kubernetes.io/name: emissary-ingress}
      - app: [emissary-ingress]
        labels: {profile: main}
