openapi: 3.1.0
info: {title: wits, version: "1"}
paths: {}
