# podplace's built-in policy. Its rules need an inventory, and the first that matches decides.
# A rule without `guess` gives a guess too, unless you gave that role's selector.
# In a policy of your own such a rule states its role.
apiVersion: podplace/v1
kind: Policy
record: true
roles:
  controller:
    spread: {by: auto, zones: true}
  # Roles of your own spread as this one does.
  infra:
    spread: {by: auto, zones: true}
  router:
    spread: {by: auto, zones: true}
rules:
  - match: {name: calico-kube-controllers}
    role: controller
  - match: {labels: k8s-app=calico-kube-controllers}
    role: controller

  # A class comes from the catalogue.
  - match: {class: router}
    role: router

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

  - match: {class: agent}
    role: agent
    guess: true
  # Infra's selector says where its nodes are, but not what belongs on them. So infra stays a guess.
  - match: {class: platform}
    role: infra
    guess: true
  # Nodes or DNS wait for these, so they must be able to start on whatever nodes there are.
  - match: {class: bootstrap}
    role: none

  # If the inventory has a registry selector, the registry goes there, and that is no guess.
  - match: {name: [docker-registry, registry-console]}
    role: infra
    guess: true
  - match: {labels: docker-registry=default}
    role: infra
    guess: true
  - match:
      namespace: [logging, monitoring, openshift-logging, openshift-monitoring, openshift-infra]
    role: infra
    guess: true

  - match: {namespace: [kube-*, openshift-*]}
    role: none
  - match: {}
    role: worker
