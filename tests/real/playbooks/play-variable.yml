# Places a controller into `dest` with `binary`. Only the play knows the taint of the RKE2 servers.
- hosts: localhost
  gather_facts: false
  vars:
    rke2_server_node_taints: ["pool=servers:NoSchedule"]
  tasks:
    - podplace.core.place:
        executable: "{{ binary }}"
        dest: "{{ dest }}"
        role: controller
        content: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: keeper}
          spec:
            selector: {matchLabels: {app: keeper}}
            template:
              metadata: {labels: {app: keeper}}
              spec: {containers: [{name: main, image: keeper}]}
