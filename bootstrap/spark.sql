instructions: |-
  Save this as {{name}}.sql, and start with: spark-sql -i {{name}}.sql
  In a program, enable Hive support and give each line to spark.sql().
engines: [spark3, spark4]
schemes: {s3: s3a}
---
{{add_jars}}
{{create_functions}}
