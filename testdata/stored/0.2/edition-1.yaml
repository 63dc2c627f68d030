edition: 1
allow: [newer-edition]
deny: [required-term-dropped]
