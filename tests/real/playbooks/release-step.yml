- import_role: {name: podplace.core.helm_release}
  vars:
    helm_release_name: edge
    helm_release_values: "{{ steps[item].get('values', {}) }}"
    helm_release_podplace: "{{ steps[item].get('podplace', {}) }}"
    helm_release_create_namespace: true
  ignore_errors: true
- set_fact: {results: "{{ results | default([]) + [helm_release_result] }}"}
