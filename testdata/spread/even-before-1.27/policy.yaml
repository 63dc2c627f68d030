roles:
  router:
    spread: {by: even, zones: true}
