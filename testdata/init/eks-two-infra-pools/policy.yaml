# A podplace policy for this cluster. Save it, and see what it does to a release:
#   podplace explain -i NODES -p policy.yaml -f manifests.yaml
# It builds on the rules that `podplace defaults` prints.
apiVersion: podplace/v1
kind: Policy

roles:
  # Routers and the platform go on the nodes a, b.
  infra:
    selector: "eks.amazonaws.com/nodegroup in (infra-a,infra-b)"
    # Their taints, listed so that agents such as log collectors tolerate them too.
    tolerations:
      - {key: dedicated, value: infra, effect: NoSchedule}
    # Say true if an autoscaler grows their pool.
    elastic: false
  worker:
    # Say false if no autoscaler grows their pools.
    elastic: true
