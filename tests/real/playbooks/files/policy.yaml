inventory: one-infra.ini
allow: [update-has-downtime]
