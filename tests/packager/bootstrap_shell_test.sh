#!/usr/bin/env bash
# The shell snippets, run in a scratch root with stand-ins for the cluster's tools.

# PLATFORM=URL
shell_platforms=(emr=s3://acme dataproc=gs://acme cloudera=webhdfs://namenode qubole-node=s3://acme)

prepare_node() {
    pack_two_versions
    kiln upload team-1.0 bucket
    kiln upload team-2.0 bucket
    mkdir -p tools root/usr/lib/{hustler/bin,qubole/bootstrap-functions/hive}
    for tool in aws bdconfig gsutil hadoop id sudo; do ln -s "$TESTS/stand_in" "tools/$tool"; done
    # shellcheck disable=SC2016 # The snippet's shell expands it.
    echo 'nodeinfo() { printenv "$1"; }' >root/usr/lib/hustler/bin/qubole-bash-lib.sh
    echo 'restart_hs2() { echo restart_hs2 >>calls; }' \
        >root/usr/lib/qubole/bootstrap-functions/hive/hiveserver2.sh
}

on_node() {
    KILN_ROOT=$PWD/root BUCKET=$PWD/bucket CALLS=$PWD/calls PATH=$PWD/tools:$PATH bash "$1"
}

# deploy PLATFORM VERSION URL
deploy() {
    kiln bootstrap "$1" "team-$2" "$3"
    on_node "$OUT"
}

once_test_shell_snippets_pass_shellcheck() {
    pack_small
    for pair in "${shell_platforms[@]}"; do
        kiln bootstrap "${pair%=*}" team-1.0 "${pair#*=}"
        cp "$OUT" "${pair%=*}.sh"
    done
    shellcheck ./*.sh
}

once_test_shell_snippets_change_nothing_the_second_time() {
    prepare_node
    for pair in "${shell_platforms[@]}"; do
        deploy "${pair%=*}" 1.0 "${pair#*=}"
        cmp root/opt/kiln/bundles/team/1.0/team-1.0.jar team-1.0/team-1.0.jar
        cp -R root first
        deploy "${pair%=*}" 1.0 "${pair#*=}"
        diff -r root first
        rm -r first root/opt
    done
    has calls 'aws s3 cp s3://acme/team/1.0/team-1.0.jar'
    has calls 'gsutil cp gs://acme/team/1.0/team-1.0.jar'
    has calls 'hadoop fs -get hdfs:///team/1.0/team-1.0.jar'
    has calls 'sudo install'
}

once_test_shell_snippets_install_nothing_from_a_changed_or_missing_jar() {
    prepare_node
    chmod u+w bucket/team/1.0/team-1.0.jar
    echo >>bucket/team/1.0/team-1.0.jar
    rm -f bucket/team/2.0/team-2.0.jar
    cp -R root before
    for pair in "${shell_platforms[@]}"; do
        if deploy "${pair%=*}" 1.0 "${pair#*=}" 2>errors; then fail "$pair took a changed jar"; fi
        has errors 'does not match its checksum'
        if deploy "${pair%=*}" 2.0 "${pair#*=}"; then fail "$pair did without its jar"; fi
        diff -r root before
    done
}

once_test_shell_emr_keeps_the_rest_of_an_init_file() {
    prepare_node
    install -D -m 600 <(printf 'SET mine=1') root/home/hadoop/.hiverc
    deploy emr 1.0 s3://acme
    echo 'SET later=1;' >>root/home/hadoop/.hiverc
    deploy emr 2.0 s3://acme
    same "$(stat -c %a root/home/hadoop/.hiverc root/opt/kiln/hiverc | xargs)" '600 644'
    diff root/home/hadoop/.hiverc - <<END
SET mine=1
;
-- kiln begin team
ADD JAR $PWD/root/opt/kiln/bundles/team/2.0/team-2.0.jar;
$(cat team-2.0/create-functions.hql)
-- kiln end team
SET later=1;
END
    lacks calls 'hadoop fs'

    sed -i '/kiln end/d' root/home/hadoop/.hiverc
    if deploy emr 1.0 s3://acme; then fail 'an unclosed block was replaced'; fi
    has root/home/hadoop/.hiverc 'SET later=1;'
}

once_test_shell_dataproc_follows_a_moved_init_file() {
    prepare_node
    install -D <(echo '<name>hive.server2.global.init.file.location</name><value>/etc/hive</value>') \
        root/etc/hive/conf/hive-site.xml
    deploy dataproc 1.0 gs://acme
    has root/etc/hive/conf/.hiverc team-1.0.jar
    has root/etc/hive/.hiverc team-1.0.jar
}

once_test_shell_qubole_node_swaps_its_own_jars_and_restarts_only_a_server() {
    prepare_node
    local auxlib=root/usr/lib/hive1.2/auxlib
    install -D /dev/null $auxlib/kiln.team2.team2-1.0.jar
    is_master=0 hive_use_hs2=1 deploy qubole-node 1.0 s3://acme
    lacks calls restart_hs2

    # shellcheck disable=SC2016 # The node's shell expands it.
    printf '%s\n' '#!/bin/bash' 'folder=mine' '# kiln begin team' '# kiln end team' \
        'echo "$folder$unset" >after' >node.sh
    kiln bootstrap qubole-node team-2.0 s3://acme --into node.sh
    is_master=1 hive_use_hs2=1 on_node node.sh
    has calls restart_hs2
    same "$(cat after)" mine
    same "$(listing $auxlib)" 'kiln.team.team-2.0.jar kiln.team2.team2-1.0.jar'

    kiln bootstrap qubole-node team-2.0 s3://acme --part functions
    cmp "$OUT" team-2.0/create-functions.hql
}
