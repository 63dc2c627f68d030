# Everything in these namespaces goes on the infra nodes, with each workload's pods kept apart.
rules:
  - match:
      namespace: [default, logging, openshift-infra]
    role: infra
