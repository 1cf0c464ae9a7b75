instructions: |-
  Save this as {{name}}.hql, and connect with: beeline -u JDBC_URL -i {{name}}.hql
  It is HiveServer2, not Beeline, that must be able to read the jar.
schemes: {s3: s3a}
---
-- {{name}} {{version}}, from kiln bootstrap beeline
{{add_jars}}
{{create_functions}}
