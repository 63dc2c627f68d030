# A record that is not JSON is refused.
apiVersion: v1
kind: Pod
metadata:
  name: probe
  annotations:
    podplace/placed: '{"v":1,"edits":[{"path":"/spec/nodeSel'
spec:
  containers: [{name: main, image: example.com/probe}]
