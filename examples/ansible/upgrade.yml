- name: See that the nodes can be drained in turn
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Rehearse the upgrade
      ansible.builtin.command: podplace drill --live --rolling all --allow goes-down
      changed_when: false
      check_mode: false
