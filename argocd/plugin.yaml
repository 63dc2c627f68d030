# An Argo CD plugin that renders a Helm chart and places its workloads. See docs/gitops.md.
apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: podplace
spec:
  generate:
    # Without pipefail, a chart that fails to render is a success with no manifests, and Argo CD
    # would prune the application's resources.
    command: [bash, -euo, pipefail, -c]
    args:
      - |
        # Argo CD puts ARGOCD_ENV_ before an Application's variables. Any but these is refused, so
        # that a misspelt one is noticed, and so that no Application has podplace write a file.
        for given in "${!ARGOCD_ENV_@}"; do
          name=${given#ARGOCD_ENV_}
          case $name in
            RELEASE_NAME | VALUES | VALUES_FILES) ;;
            PODPLACE_INVENTORY | PODPLACE_POLICY | PODPLACE_EDITION | PODPLACE_ROLE | \
              PODPLACE_CONTROLLER_SELECTOR | PODPLACE_INFRA_SELECTOR | PODPLACE_ROUTER_SELECTOR | \
              PODPLACE_ROUTER_REPLICAS | PODPLACE_INSTALLER | PODPLACE_RECORD | \
              PODPLACE_STRICT | PODPLACE_ALLOW | PODPLACE_DENY)
              export "$name=${!given}" ;;
            *) echo "error: the podplace plugin has no variable $name" >&2; exit 2 ;;
          esac
        done

        helm=(--include-crds --skip-tests)
        podplace=()
        if [[ ${ARGOCD_APP_NAMESPACE:-} ]]; then
          helm+=(--namespace="$ARGOCD_APP_NAMESPACE")
          podplace+=(--namespace="$ARGOCD_APP_NAMESPACE")
        fi
        if [[ ${KUBE_VERSION:-} ]]; then
          helm+=(--kube-version="$KUBE_VERSION")
          podplace+=(--kube-version="$KUBE_VERSION")
        fi
        [[ -z ${KUBE_API_VERSIONS:-} ]] || helm+=(--api-versions="$KUBE_API_VERSIONS")

        # An Application may read values from its own repository only.
        repository=${PWD%/"$(realpath -ms --relative-to=/ "/${ARGOCD_APP_SOURCE_PATH:-}")"}
        IFS=, read -ra files <<<"${ARGOCD_ENV_VALUES_FILES:-}"
        for file in "${files[@]}"; do
          path=$(realpath -e -- "$file")
          if [[ $path != "$(realpath "$repository")"/* ]]; then
            echo "error: the values file $file is outside the repository" >&2
            exit 2
          fi
          helm+=(--values="$path")
        done

        # An Application outside Argo CD's own namespace may be named NAMESPACE_NAME.
        release=${ARGOCD_ENV_RELEASE_NAME:-${ARGOCD_APP_NAME##*_}}
        [[ -d charts ]] || helm dependency build >&2
        helm template "${helm[@]}" --values=- -- "$release" . <<<"${ARGOCD_ENV_VALUES:-}" |
          podplace "${podplace[@]}"
