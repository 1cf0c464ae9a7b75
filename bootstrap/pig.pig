instructions: |-
  Put this at the top of a Pig script, or in ~/.pigbootup for every session. Or save it as
  {{name}}.pig, and start a script with: IMPORT '{{name}}.pig';
engines: [pig]
schemes: {s3: s3a}
---
REGISTER '{{jar_url}}';
{{define_functions}}
