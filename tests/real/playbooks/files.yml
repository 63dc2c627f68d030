# Several files, and what `copy` does with them. `addon` is a folder of static manifests.
- hosts: localhost
  gather_facts: false
  vars:
    pin: nodeSelector
  tasks:
    - name: Place a folder, whose APIService decides the role of a Deployment in another file
      podplace.core.place: {src: "{{ addon }}", dest: "{{ out }}/a", mode: preserve, validate: "test -s %s"}
      register: folder
    - name: Place it again on the target, in place
      podplace.core.place: {src: "{{ out }}/a/addon/", remote_src: true, dest: "{{ out }}/a/addon"}
      register: again
    - name: Join a list into one file
      podplace.core.place:
        src: ["{{ addon }}/deploy.yaml", "{{ addon }}/api/api.json", "{{ addon }}/service.yaml"]
        dest: "{{ out }}/all.yaml"
    - name: Put one file in a folder, with this release's options
      podplace.core.place:
        src: "{{ addon }}/deploy.yaml"
        dest: "{{ out }}"
        installer: kubespray
        record: false
        infra_selector: {node-role.kubernetes.io/infra: }
        policy: [{rules: [{role: controller}]}, {rules: [{role: infra}]}]
        deny: [rule-unused]
        allow: [rule-unused]
      register: single
    - assert:
        that:
          - folder is changed and folder.files | length == 3 and again is not changed
          - folder.report.workloads[0].eligibleNodes == ['infra1', 'infra2']
          - pin in lookup('file', out ~ '/a/addon/deploy.yaml') and pin in lookup('file', out ~ '/all.yaml')
          - single.dest == out ~ '/deploy.yaml' and single.report.workloads[0].role == 'infra'
          - "'podplace/placed' not in lookup('file', single.dest)"

    - name: Fail, and write nothing
      podplace.core.place: "{{ item.args }}"
      loop:
        - {args: {src: "{{ addon }}", dest: "{{ out }}/b", validate: "grep -qv -z Deployment %s"}, says: deploy.yaml}
        - {args: {src: ["{{ addon }}/", "{{ addon }}/deploy.yaml"], dest: "{{ out }}/b"}, says: two files}
        - {args: {src: undefined.yaml.j2, template: true, dest: "{{ out }}/b/"}, says: nowhere}
        - {args: {src: "{{ playbook_dir }}/templates"}, says: "template: true"}
        - {args: {content: "", dest: "{{ out }}"}, says: not a folder}
        - {args: {src: "{{ addon }}", router_selector: {a: "b,c"}}, says: no label can have}
      register: failures
      ignore_errors: true
    - assert: {that: [item is failed, item.item.says in item.msg, "(out ~ '/b') is not exists"]}
      loop: "{{ failures.results }}"
