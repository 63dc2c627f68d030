- name: Render an add-on, with its pods placed
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    meter_namespace: monitoring
    meter_replicas: 2
  tasks:
    - name: Place the three templates together, and write each under addons/meter/
      podplace.core.place:
        src: meter/
        template: true
        dest: "{{ playbook_dir }}/addons/meter/"
        mode: "0644"
        policy:
          rules:
            - match: {backs: webhook}
              role: infra
