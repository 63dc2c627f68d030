# A podplace policy for this cluster. Save it, and see what it does to a release:
#   podplace explain -i NODES -p policy.yaml -f manifests.yaml
# It builds on the rules that `podplace defaults` prints.
apiVersion: podplace/v1
kind: Policy

# This cluster has no infra nodes, so routers and the platform stay where they are.
# It has too few to set some aside. To do so with nodes that you add:
#   kubectl label nodes NODE... node-role.kubernetes.io/infra=
#   kubectl taint nodes NODE... node-role.kubernetes.io/infra:NoSchedule
# Then run `podplace init` again.
