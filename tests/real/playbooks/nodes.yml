- hosts: localhost
  gather_facts: false
  tasks:
    - podplace.core.place: {content: "", executable: ./spy}
      register: placed
    - assert: {that: ["placed.report.findings == []"]}
