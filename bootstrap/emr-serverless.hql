instructions: |-
  Save this in S3, and give its URL as initQueryFile in the Hive job driver, or paste it at the
  top of the job's query file. The job's runtime role must be able to read the jar.
---
{{add_jars}}
{{create_functions}}
