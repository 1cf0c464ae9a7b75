# Ranger and Sentry forbid ADD JAR to most users, so the jars are reloadable auxiliary jars.
instructions: |-
  Run the script on each HiveServer2 host. The first time, also paste what '--part hive-site'
  prints into HiveServer2's Advanced Configuration Snippet for hive-site.xml, and restart it.
schemes: {s3: s3a}
copy: {other: hadoop fs -get}
---
#!/bin/bash
# {{name}} {{version}}: for each HiveServer2 host of a Cloudera cluster.
(
{{> download.sh}}

{{> auxiliary.sh}}

{{> register.sh}}

    add_auxiliary_jars "$root/opt/kiln/auxlib"
    register "$root/opt/kiln/hiverc"
)
--- hive-site.xml
<property>
  <name>hive.reloadable.aux.jars.path</name>
  <value>/opt/kiln/auxlib</value>
</property>
<property>
  <name>hive.server2.global.init.file.location</name>
  <value>/opt/kiln/hiverc</value>
</property>
