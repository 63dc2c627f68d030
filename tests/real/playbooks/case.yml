# Places `case`/manifests.yaml into `out`/placed.yaml: in check mode, for real, and once more.
- hosts: localhost
  gather_facts: false
  module_defaults:
    podplace.core.place:
      src: "{{ case }}/manifests.yaml"
      dest: "{{ out }}/placed.yaml"
      inventory: "{{ nodes | default(omit) }}"
  tasks:
    - {podplace.core.place: {}, check_mode: true, register: checked}
    - assert: {that: [checked is changed, "(out ~ '/placed.yaml') is not exists"]}
    - {podplace.core.place: {}, register: first}
    - {podplace.core.place: {}, register: second}
    - assert: {that: [first is changed, second is not changed, second.report == first.report]}
