# Needs the inventory of test_ansible.py's `site`. `out`/old.yaml holds an older Secret.
- hosts: localhost
  gather_facts: false
  vars:
    dest: "{{ out }}/old.yaml"
    text: "{{ lookup('file', 'app.yaml', rstrip=false) }}"
  tasks:
    - name: Replace a file that has a Secret
      podplace.core.place: {src: app.yaml, dest: "{{ dest }}", mode: "0640", backup: true}
      register: written
    - assert:
        that:
          - written is changed and written.backup_file is exists and 'manifests' not in written
          - written.report.workloads[0].eligibleNodes == ['infra1', 'infra2']
    - name: Read it on the target, and write through a link
      podplace.core.place: {src: "{{ dest }}", remote_src: true, dest: "{{ out }}/link", follow: true}
    - name: Change only the mode
      podplace.core.place: {src: app.yaml, dest: "{{ out }}/remote.yaml", mode: "0400"}
      register: restricted
    - assert: {that: [restricted is changed, restricted.mode == '0400']}
    - name: Take content, and replace a file that cannot be parsed
      podplace.core.place: {content: "{{ text }}", dest: "{{ out }}/broken.yaml"}

    - name: Return the manifests
      podplace.core.place: {src: app.yaml}
      register: returned
      no_log: true
    - name: Compare the module and the filter with the file
      assert:
        that:
          - returned is not changed
          - returned.manifests == lookup('file', dest, rstrip=false)
          - filtered == returned.manifests
          - objects | podplace.core.place == returned.manifests | from_yaml_all | list
          - (objects[1] | podplace.core.place(router_replicas=1)).spec.replicas == 1
          - "'k8s_cluster' not in groups and 'node_labels' not in hostvars.app1"
      vars:
        filtered: "{{ text | podplace.core.place }}"
        objects: "{{ text | from_yaml_all | list }}"

    - name: Find inventories and policies
      podplace.core.place: {src: app.yaml, inventory: "{{ item.inventory | default(omit) }}", policy: "{{ item.policy | default(omit) }}"}
      loop:
        - inventory: one-infra.ini
        - policy: policy.yaml
        - policy: {inventory: one-infra.ini, allow: [update-has-downtime]}
      register: found
      no_log: true
    - assert: {that: ["found.results | map(attribute='report.workloads.0.eligibleNodes') | list == [['lone']] * 3"]}
    - name: Place without an inventory, and warn
      podplace.core.place: {src: app.yaml, inventory: [], role: router, dest: "{{ out }}/unused"}
      check_mode: true

    - name: Fail
      podplace.core.place:
        src: "{{ item.src | default('app.yaml') }}"
        dest: "{{ item.dest | default(dest) }}"
        executable: "{{ item.executable | default(omit) }}"
        router_selector: "{{ item.selector | default(omit) }}"
        policy: "{{ item.policy | default(omit) }}"
        inventory: "{{ item.inventory | default(omit) }}"
        role: "{{ item.role | default(omit) }}"
        strict: "{{ item.strict | default(omit) }}"
      loop:
        - {selector: zone=nowhere, says: "0/4 nodes are available"}
        - {selector: "a=$(touch pwned)", says: "--router-selector"}
        - {executable: no-such-podplace, says: "install a current podplace"}
        - {executable: "{{ playbook_dir }}/files/too-old", says: "is too old"}
        - {policy: {rule: []}, says: "rules"}
        - {src: absent.yaml, says: absent.yaml}
        - {dest: "{{ out }}/absent/file", says: does not exist}
        - {inventory: [], role: router, strict: true, says: replicas-not-counted}
        # This makes a node of the host `proxy`.
        - {policy: {installer: plain}, says: "node_labels of host proxy cannot be resolved: 'nowhere' is undefined"}
      register: failures
      ignore_errors: true
    - assert: {that: [item is failed, item.item.says in item.msg, item.msg | length < 600]}
      loop: "{{ failures.results }}"
    - {podplace.core.place: {src: app.yaml, kube_version: 1.30}, register: number, ignore_errors: true}
    - assert: {that: [number is failed, "'in quotes' in number.msg"]}
    - name: Fail in the filter
      debug: {msg: "{{ text | podplace.core.place(router_selector='zone=nowhere') }}"}
      register: refused
      ignore_errors: true
    - assert: {that: [refused is failed, "'no-eligible-nodes' in refused.msg"]}
