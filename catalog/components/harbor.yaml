source: github.com/goharbor/harbor-helm
subcharts: [redis, postgresql]
parts:
  - class: platform
    why: It is the cluster's registry.
    signs:
      - app: [harbor]
        labels:
          component: [core, jobservice, portal, registry, database, redis, trivy, nginx, exporter]
      - app: [harbor]
        labels: {app.kubernetes.io/component: [jobservice, registry, trivy, nginx, exporter]}
      - runs: [harbor-core, harbor-jobservice, harbor-portal, harbor-registryctl, harbor-db]
