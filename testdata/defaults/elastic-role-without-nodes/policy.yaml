roles:
  infra: {selector: zone=infra, elastic: true}
