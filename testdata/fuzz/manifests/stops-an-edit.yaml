{apiVersion: v1, kind: Pod, metadata: {namespace: logging}, spec: {tolerations: [
]}} a: b
