# podplace's built-in rules. They need an inventory, and the first that matches decides.
# The role that one gives is a guess, unless you gave that role's selector.
# In a policy of your own the same rule states its role.
apiVersion: podplace/v1
kind: Policy
rules:
  - match: {name: calico-kube-controllers}
    role: controller
  - match: {labels: k8s-app=calico-kube-controllers}
    role: controller
  # Every node's networking waits for Typha.
  - match: {labels: k8s-app=calico-typha}
    role: none

  # Ingress controllers. The kinds leave out the Jobs that share their labels.
  - match:
      kind: &servers [Deployment, DaemonSet, StatefulSet, DeploymentConfig, Rollout, CloneSet]
      labels: app.kubernetes.io/name in (ingress-nginx,rke2-ingress-nginx),app.kubernetes.io/component=controller
    role: router
  - match:
      kind: *servers
      labels: app.kubernetes.io/name in (traefik,rke2-traefik,kubernetes-ingress,haproxy-ingress)
    role: router
  - match: {kind: *servers, labels: run=haproxy-ingress}
    role: router
  - match: {kind: *servers, labels: "app.kubernetes.io/name=contour,app.kubernetes.io/component=envoy"}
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

  # While the backend of an aggregated API is down, discovery fails for the whole cluster.
  - match: {backs: apiservice}
    role: infra

  # The registry goes on the inventory's registry selector, if there is one.
  - match: {name: [docker-registry, registry-console]}
    role: infra
  - match: {labels: docker-registry=default}
    role: infra
  - match:
      namespace: [logging, monitoring, openshift-logging, openshift-monitoring, openshift-infra]
    role: infra

  - match: {namespace: [kube-*, openshift-*]}
    role: none
  - match: {}
    role: worker
