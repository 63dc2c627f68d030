# `snapshot` has three infra nodes, and the play's inventory two of them.
- hosts: localhost
  gather_facts: false
  vars:
    pod: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}]}}
  tasks:
    - podplace.core.place: {content: "{{ pod }}", role: infra, inventory: "{{ item }}"}
      loop:
        - "{{ snapshot }}"
        - "{{ lookup('file', snapshot) }}"
        - "{{ lookup('file', snapshot) | from_json }}"
        - ["{{ ansible_inventory_sources[0] }}", "{{ snapshot }}"]
      loop_control: {label: one form}
      register: placed
    - assert:
        that:
          - item.report.workloads[0].eligibleNodes == ['infra1', 'infra2', 'infra3']
          - "'podplace/placed' in item.manifests"
      loop: "{{ placed.results }}"
      loop_control: {label: one form}
