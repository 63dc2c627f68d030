# Edition 2 of podplace's built-in policy. Its rules need an inventory, and the first that matches
# decides. A rule without `guess` gives a guess too, unless you gave that role's selector.
# In a policy of your own such a rule states its role.
apiVersion: podplace/v1
kind: Policy
edition: 2
record: true
deny: [has-volumes, agent-misses-nodes, pool-must-grow]
roles:
  controller:
    spread: {by: even, zones: true}
  # Roles of your own spread as this one does.
  infra:
    spread: {by: even, zones: true}
  router:
    spread: {by: even, zones: true}
rules:
  - match: {name: calico-kube-controllers}
    role: controller
  - match: {labels: k8s-app=calico-kube-controllers}
    role: controller

  # A class comes from the catalogue. A rule must name these operators' kinds to match them.
  - match:
      kind: &any ["*", CephCluster, EnvoyProxy, GatewayParameters, Grafana, OpenTelemetryCollector,
        PrometheusAgent, VMAgent, VMCluster, VMSingle]
      class: router
    role: router
    guess: true

  # Ingress controllers that only these labels tell. The kinds leave out the Jobs that share them.
  - match:
      kind: &servers [Deployment, DaemonSet, StatefulSet, DeploymentConfig, Rollout, CloneSet]
      labels: run=haproxy-ingress
    role: router
  - match: {kind: *servers, namespace: projectcontour, labels: app=envoy}
    role: router
  - match: {kind: *servers, labels: router=router}
    role: router
  - match: {kind: DeploymentConfig, labels: router}
    role: router
  # Any IngressController but `default` is a shard, whose load balancer may expect other nodes.
  - match: {labels: ingresscontroller.operator.openshift.io/deployment-ingresscontroller=default}
    role: router

  - match: {kind: *any, class: agent}
    role: agent
    guess: true
  - match: {kind: *any, class: platform}
    role: infra
    guess: true
  # Nodes or DNS wait for these, so they must be able to start on whatever nodes there are.
  - match: {class: bootstrap}
    role: none

  # The registry goes on the inventory's registry selector, if there is one.
  - match: {name: [docker-registry, registry-console]}
    role: infra
  - match: {labels: docker-registry=default}
    role: infra
  - match:
      namespace: [logging, monitoring, openshift-logging, openshift-monitoring, openshift-infra]
    role: infra

  - match: {namespace: [kube-*, openshift-*], kind: ["*", RabbitmqCluster]}
    role: none
  - match: {kind: ["*", RabbitmqCluster]}
    role: worker
