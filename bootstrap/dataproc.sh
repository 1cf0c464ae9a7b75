# HiveServer2 reads its init file as each session opens, so nothing needs a restart.
instructions: |-
  Save this in Cloud Storage, and create the cluster with it:
    gcloud dataproc clusters create ... --initialization-actions gs://BUCKET/{{name}}-{{version}}.sh
schemes: {s3: s3a}
copy: {gs: gsutil cp, other: hadoop fs -get}
---
#!/bin/bash
# {{name}} {{version}}: a Dataproc initialization action.
(
{{> download.sh}}

{{> register.sh}}

    # The Hive shell reads this file. So does HiveServer2, unless it has been given another.
    register "$root/etc/hive/conf/.hiverc" "$folder"/*.jar

    site=$root/etc/hive/conf/hive-site.xml
    setting=hive.server2.global.init.file.location
    if grep -qsF "$setting" "$site"; then
        other=$(bdconfig get_property_value --configuration_file "$site" --name "$setting")
        if [[ -d $root$other ]]; then other=$other/.hiverc; fi
        if [[ $other == /* ]]; then register "$root$other" "$folder"/*.jar; fi
    fi
)
