# A kind that the policy describes is pinned and scaled.
apiVersion: example.com/v1
kind: Shard
metadata:
  name: a
spec:
  count: 1
  pods:
    metadata:
      labels: {app: shard}
    spec:
      containers:
        - {name: main, image: example.com/shard:1}
