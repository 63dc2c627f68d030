source: github.com/open-policy-agent/gatekeeper
parts:
  - class: platform
    why: Admission for the whole cluster waits for it.
    signs:
      - labels: {gatekeeper.sh/system: "yes"}
