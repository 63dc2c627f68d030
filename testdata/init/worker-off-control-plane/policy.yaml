# A podplace policy for this cluster. Save it, and see what it does to a release:
#   podplace explain -i NODES -p policy.yaml -f manifests.yaml
# It builds on the rules that `podplace defaults` prints.
apiVersion: podplace/v1
kind: Policy

roles:
  controller:
    # Keeps off the applications that tolerate every taint.
    dedicated: true
  # Routers and the platform go on the nodes i1, i2.
  infra:
    selector: node-role.kubernetes.io/infra
