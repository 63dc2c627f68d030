---
helm_release_chart_version: ""
helm_release_repo_url: ""
helm_release_values: {}
helm_release_values_files: []
helm_release_podplace: {}
helm_release_snapshot: true
helm_release_hide_secrets: true
helm_release_kubeconfig: ""
helm_release_context: ""
helm_release_create_namespace: false
helm_release_wait: false
helm_release_timeout: ""
helm_release_extra_args: []
helm_release_executable: helm
