# A bootstrap action runs before Hive and Hadoop are installed, so it writes in none of their
# folders and calls neither.
instructions: |-
  Save the script in S3, and create the cluster with it and with the classification, which
  '--part classification' prints:
    aws emr create-cluster ... --bootstrap-actions Path=s3://BUCKET/{{name}}-{{version}}.sh \
        --configurations file://classification.json
schemes: {s3a: s3, s3n: s3}
copy: {s3: aws s3 cp}
---
#!/bin/bash
# {{name}} {{version}}: an EMR bootstrap action. It goes with the hive-site classification that sets
# hive.server2.global.init.file.location to /opt/kiln/hiverc.
(
{{> download.sh}}

{{> register.sh}}

    register "$root/opt/kiln/hiverc" "$folder"/*.jar
    register "$root/home/hadoop/.hiverc" "$folder"/*.jar
)
--- classification.json
[
  {
    "Classification": "hive-site",
    "Properties": {"hive.server2.global.init.file.location": "/opt/kiln/hiverc"}
  }
]
