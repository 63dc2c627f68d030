record: false
