# Written by `podplace export patches --format flux`. If a test in it fails, export it again.
# Copy its spec into your HelmRelease, or list this file as a kustomize patch with that target.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: any}
spec:
  postRenderers:
    - kustomize:
        patches:
