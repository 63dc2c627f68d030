source: github.com/emissary-ingress/emissary
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: The chart runs three replicas by default (charts/emissary-ingress/values.yaml.in).
    signs:
      - labels: {app.kubernetes.io/name: emissary-ingress}
      - app: [emissary-ingress]
        labels: {profile: main}
