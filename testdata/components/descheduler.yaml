- class: platform
  kind: CronJob
  labels: {app.kubernetes.io/name: descheduler}
  images: [descheduler]
