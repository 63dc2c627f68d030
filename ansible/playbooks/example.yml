---
# ansible-playbook -i hosts.ini podplace.core.example [-e dest=PATH]
- name: Place a router on the nodes of the inventory
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Write the placed manifests
      podplace.core.place:
        src: router.yaml
        dest: "{{ dest | default(lookup('env', 'PWD') ~ '/router.placed.yaml') }}"
        mode: "0644"
      register: placed

    - name: Show where each workload may run
      ansible.builtin.debug:
        msg: "{{ placed.report.workloads | items2dict(key_name='name', value_name='eligibleNodes') }}"
