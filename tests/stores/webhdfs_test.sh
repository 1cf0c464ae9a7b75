#!/usr/bin/env bash
# shellcheck source=tests/stores/support.sh
source "$SUITE/support.sh"

trust_the_cluster() {
    export CURL_CA_BUNDLE=$SERVERS/secure-hdfs/certificate.pem
}

sign_in_to_kerberos() {
    kinit -k -t "$SERVERS/secure-hdfs/servers.keytab" alice
}

# secure_call PATH-AND-QUERY
secure_call() {
    curl --silent --fail --negotiate --user : --header 'X-XSRF-HEADER: test' \
        "https://$(cat "$SERVERS/secure-hdfs/web")/webhdfs/v1/$1"
}

# status_of FOLDER: each entry's name, owner and mode.
status_of() {
    curl --silent --fail "http://$(cat "$SERVERS/hdfs/web")/webhdfs/v1/open/$FOLDER/$1?op=LISTSTATUS" |
        jq -r '.FileStatuses.FileStatus[] | "\(.pathSuffix) \(.owner) \(.permission)"'
}

test_hdfs_files_belong_to_the_user_and_all_can_read_them() {
    pack_small
    HADOOP_USER_NAME=bob kiln upload team-1.0 "$HDFS"
    status_of team/1.0 >status
    has status 'team-1.0.jar bob 644'
    has status 'scripts bob 755'
    lacks status .kiln-
    fails 'Permission denied: user=alice' upload team-1.0 "$HDFS/below"
    (unset HADOOP_USER_NAME && kiln upload team-1.0 "$HDFS-2")
    FOLDER=$FOLDER-2 status_of team >status
    has status "1.0 $(id -un) 755"
    FOLDER=$FOLDER-2 status_of '' >status
    has status "team $(id -un) 755"
}

test_something_in_the_way_in_hdfs() {
    pack_small
    direct PUT "$HDFS/team/1.0/team-1.0.jar/inside" --data x
    fails 'is not a file' upload team-1.0 "$HDFS"
    fails 'it is a file, not a folder' versions "$HDFS/team/1.0/bundle.yaml"
    fails 'not a directory' upload team-1.0 "$HDFS/team/1.0/bundle.yaml"
}

test_spnego() {
    pack_small
    fails certificate upload team-1.0 "$SECURE_HDFS"
    trust_the_cluster
    fails 'run kinit' upload team-1.0 "$SECURE_HDFS"
    sign_in_to_kerberos
    HADOOP_USER_NAME=ignored kiln upload team-1.0 "$SECURE_HDFS"
    holds "$SECURE_HDFS" team-1.0
    same "$(secure_call "open/$FOLDER?op=GETFILESTATUS" | jq -r .FileStatus.owner)" alice
}

test_delegation_tokens() {
    pack_small
    trust_the_cluster
    sign_in_to_kerberos
    token=$(secure_call '?op=GETDELEGATIONTOKEN' | jq -r .Token.urlString)
    kdestroy
    export KILN_WEBHDFS_TOKEN=$token
    kiln upload team-1.0 "$SECURE_HDFS"
    holds "$SECURE_HDFS" team-1.0
    KILN_WEBHDFS_TOKEN=${token:0:12}AAAA${token:16} exits 1 versions "$SECURE_HDFS"
    lacks "$ERR" "${token:16}"
}

test_the_rpc_port_is_told_from_the_web_port() {
    fails "is this the name node's web port?" versions "webhdfs://$(cat "$SERVERS/hdfs/rpc")/open"
}

test_a_standby_name_node_is_named() {
    inject 1 . answer 403 "$(hdfs_error StandbyException)"
    fails 'give the active one' versions "$FAULTY_HDFS"
}
