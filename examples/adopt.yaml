# What is installed already, and cannot move.
rules:
  - match: {kind: [Job, Pod, StatefulSet]}
    role: none
