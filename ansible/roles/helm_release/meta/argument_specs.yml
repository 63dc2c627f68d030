---
argument_specs:
  main:
    short_description: Install or upgrade a Helm release through podplace
    description:
      - Runs Helm 3.13 or later, or Helm 4, once and on the controller, with podplace as its post-renderer.
      - Upgrades when the chart, the values, the placement or the set of objects changed, and reports C(ok) otherwise.
      - Registers C(helm_release_result), with C(changed), C(revision) and podplace's C(report).
    author: The podplace maintainers
    options:
      helm_release_name:
        description: The name of the release.
        type: str
        required: true
      helm_release_namespace:
        description: The namespace of the release.
        type: str
        required: true
      helm_release_chart:
        description: A path on the controller, C(REPO/NAME), a URL, or a name in C(helm_release_repo_url).
        type: str
        required: true
      helm_release_chart_version:
        description: The version of a chart from a repository. The default is the latest.
        type: str
      helm_release_repo_url:
        description: The URL of the chart's repository.
        type: str
      helm_release_values:
        description: Values, which win over those of the files.
        type: dict
        default: {}
      helm_release_values_files:
        description: Files of values on the controller. They may be encrypted with vault.
        type: list
        elements: str
        default: []
      helm_release_podplace:
        description: Options of the filter C(podplace.core.place), such as C(policy), C(inventory) and C(strict).
        type: dict
        default: {}
      helm_release_snapshot:
        description: Read the cluster that Helm uses. It needs kubectl on the controller.
        type: bool
        default: true
      helm_release_hide_secrets:
        description: Hide every value in Helm's errors, since any may be a secret.
        type: bool
        default: true
      helm_release_kubeconfig:
        description: A kubeconfig on the controller. The default is Helm's.
        type: str
      helm_release_context:
        description: The context of the kubeconfig to use.
        type: str
      helm_release_create_namespace:
        description: Create the namespace if it is missing.
        type: bool
        default: false
      helm_release_wait:
        description: Wait until the release's resources are ready.
        type: bool
        default: false
      helm_release_timeout:
        description: How long Helm waits, such as C(10m).
        type: str
      helm_release_extra_args:
        description: More arguments for C(helm upgrade), one an item.
        type: list
        elements: str
        default: []
      helm_release_executable:
        description: Helm on the controller, as a path or a name on C(PATH).
        type: str
        default: helm
