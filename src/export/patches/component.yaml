# Written by `podplace export patches`. If a test in it fails, export it again.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
