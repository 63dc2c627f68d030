# Runs the role once for each of `steps`, and saves what it registered in `out`/results.json.
- hosts: localhost
  gather_facts: false
  tasks:
    - include_tasks: release-step.yml
      loop: "{{ range(steps | length) | list }}"
    - copy: {content: "{{ results | to_json }}", dest: "{{ out }}/results.json"}
      check_mode: false
