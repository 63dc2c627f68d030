# Needs an inventory of the RKE2 role, with the server head1 and the agent box1.
- hosts: localhost
  gather_facts: false
  vars:
    rke2_server_node_taints: ["CriticalAddonsOnly=true:NoExecute"]
    pod: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}]}}
  tasks:
    - podplace.core.place: {content: "{{ pod }}", role: controller, strict: true}
      register: placed
    - debug: {msg: "{{ pod | podplace.core.place(strict=true) }}"}
      register: filtered
      ignore_errors: true
    - set_fact: {pod: "{{ pod }}"}
    - assert:
        that:
          - "'CriticalAddonsOnly' in placed.manifests"
          - filtered is failed and 'sets rke2_server_node_taints' in filtered.msg

- hosts: masters
  gather_facts: false
  vars:
    k8s_node_label: [region=infra]
    pod: "{{ hostvars.localhost.pod }}"
  tasks:
    - podplace.core.place: {content: "{{ pod }}", role: infra, allow: [variable-ignored], strict: true}
      register: placed
    - podplace.core.place: {content: "{{ pod }}", strict: true}
      register: refused
      ignore_errors: true
    - assert:
        that:
          - placed.report.workloads[0].eligibleNodes == ['head1']
          - refused is failed and 'outside this play' in refused.msg

- hosts: masters:workers
  gather_facts: false
  vars:
    k8s_node_label: [region=infra]
  tasks:
    - name: A host that is no node may stay outside the play
      podplace.core.place: {content: "", strict: true}
      run_once: true
