---
- name: Install or upgrade {{ helm_release_name }} # noqa: run-once[task]
  podplace.core._helm_release:
    name: "{{ helm_release_name }}"
    namespace: "{{ helm_release_namespace }}"
    chart: "{{ helm_release_chart }}"
    chart_version: "{{ helm_release_chart_version }}"
    repo_url: "{{ helm_release_repo_url }}"
    values: "{{ helm_release_values }}"
    values_files: "{{ helm_release_values_files }}"
    options: "{{ helm_release_podplace }}"
    snapshot: "{{ helm_release_snapshot | bool }}"
    hide_secrets: "{{ helm_release_hide_secrets | bool }}"
    kubeconfig: "{{ helm_release_kubeconfig }}"
    context: "{{ helm_release_context }}"
    create_namespace: "{{ helm_release_create_namespace | bool }}"
    wait: "{{ helm_release_wait | bool }}"
    timeout: "{{ helm_release_timeout }}"
    extra_args: "{{ helm_release_extra_args }}"
    helm: "{{ helm_release_executable }}"
  run_once: true
  register: helm_release_result
