all:
  hosts:
    master1: {node_labels: {node-role.kubernetes.io/master: "true"}, node_taints: ["reserved=yes:NoSchedule"]}
    app[1:4]:
    infra[1:4]:
