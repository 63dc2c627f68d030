# A CephCluster is refused where its role has fewer nodes than it has mons.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: storage, namespace: storage, annotations: {podplace/role: infra}}
spec: {dataDirHostPath: /var/lib/rook}
