source: github.com/cloudnative-pg/charts
parts:
  - class: platform
    why: The operator serves the whole cluster. Its databases are applications.
    signs:
      - app: [cloudnative-pg]
