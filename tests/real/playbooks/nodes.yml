- hosts: localhost
  gather_facts: false
  tasks:
    - podplace.core.place: {content: "", executable: ./spy, strict: true}
      register: placed
    - assert: {that: ["placed.report.findings == []"]}
