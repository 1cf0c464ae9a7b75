# A cluster has one node bootstrap, so this is a fragment that leaves the rest of it undisturbed.
instructions: |-
  Paste the script into the cluster's node bootstrap, and restart the cluster. Paste what
  '--part functions' prints into the Hive bootstrap. This way needs no ADD JAR.
copy: {other: hadoop fs -get}
---
#!/bin/bash
# {{name}} {{version}}: part of a Qubole node bootstrap.
(
{{> download.sh}}

{{> auxiliary.sh}}

    add_auxiliary_jars "$root/usr/lib/hive1.2/auxlib"

    # Qubole's libraries are not written for these options.
    set +eu +o pipefail
    # shellcheck source=/dev/null
    source "$root/usr/lib/hustler/bin/qubole-bash-lib.sh" || exit
    if [[ $(nodeinfo is_hs2_cluster) == 1 || $(nodeinfo is_master)$(nodeinfo hive_use_hs2) == 11 ]]; then
        # shellcheck source=/dev/null
        source "$root/usr/lib/qubole/bootstrap-functions/hive/hiveserver2.sh" && restart_hs2
    fi
)
--- functions.hql
{{create_functions}}
