# A podplace policy for this cluster. Save it, and see what it does to a release:
#   podplace explain -i NODES -p policy.yaml -f manifests.yaml
apiVersion: podplace/v1
kind: Policy
# `podplace defaults --edition 2` prints its rules.
edition: 2

# Routers and the platform go on the nodes infra1, infra2, infra3.
# They have the label node-role.kubernetes.io/infra.

roles:
  controller:
    # Keeps off the applications that tolerate every taint.
    dedicated: true
