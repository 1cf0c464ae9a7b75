#!/usr/bin/env bash
# Gives each test a home, dummy credentials, and folders of its own in the servers on loopback.
# shellcheck disable=SC2034 # The tests read these variables.

MINIO=$(cat "$SERVERS/minio/url")
STAND_IN=$(cat "$SERVERS/stand-in/address")
FOLDER=test-$RANDOM$RANDOM$RANDOM
S3=s3://bucket/$FOLDER
HDFS=webhdfs://$(cat "$SERVERS/hdfs/web")/open/$FOLDER
FAULTY_HDFS=webhdfs://$STAND_IN/open/$FOLDER
SECURE_HDFS=swebhdfs://$(cat "$SERVERS/secure-hdfs/web")/open/$FOLDER
GOOGLE=gs://google-bucket/$FOLDER
REQUESTS=$SERVERS/stand-in/requests

export HOME=$PWD AWS_ENDPOINT_URL=$MINIO AWS_REGION=eu-west-1 HADOOP_USER_NAME=alice
export AWS_ACCESS_KEY_ID=test-key-id AWS_SECRET_ACCESS_KEY=test-secret-key
export KRB5_CONFIG=$SERVERS/secure-hdfs/krb5.conf KRB5CCNAME=$PWD/tickets
: >"$SERVERS/stand-in/faults"
: >"$REQUESTS"

use_stand_in() {
    AWS_ENDPOINT_URL=http://$STAND_IN
}

# in_every_store FUNCTION: calls it with the URL of an empty folder in each kind of store.
in_every_store() {
    local root
    for root in "$S3" "$HDFS" "file://$PWD/store" "$GOOGLE"; do
        echo "In $root:"
        [[ $root != "$GOOGLE" ]] || use_stand_in
        "$1" "$root"
    done
}

# inject TIMES PATTERN FAULT [STATUS BODY]: see servers/StandIn.java.
inject() {
    printf '%s\t%s\t%s\t%s\t%s\n' "$1" "$2" "$3" "${4-}" "${5-}" >>"$SERVERS/stand-in/faults"
}

# Fails unless every fault was met as often as it was asked for.
faults_were_met() {
    same "$(grep -v '^0' "$SERVERS/stand-in/faults" || true)" ''
}

# count_requests PATTERN
count_requests() {
    grep -cE -- "$1" "$REQUESTS" || true
}

s3_error() {
    echo "<Error><Code>$1</Code><Message>${2-}</Message></Error>"
}

hdfs_error() {
    echo "{\"RemoteException\": {\"exception\": \"$1\", \"message\": \"${2-}\"}}"
}

# direct METHOD URL [CURL-ARGUMENT...]: reaches a file in MinIO or HDFS without kiln.
direct() {
    local request=(curl --silent --show-error --fail --location --request "$1" "${@:3}")
    local -A operations=([GET]=OPEN [PUT]='CREATE&overwrite=true' [DELETE]=DELETE)
    local rest=${2#*://}
    if [[ $2 == s3:* ]]; then
        "${request[@]}" --aws-sigv4 aws:amz:eu-west-1:s3 --user test-key-id:test-secret-key \
            --header 'x-amz-content-sha256: UNSIGNED-PAYLOAD' "$MINIO/$rest"
    else
        "${request[@]}" --header 'X-XSRF-HEADER: test' \
            "http://${rest%%/*}/webhdfs/v1/${rest#*/}?user.name=alice&op=${operations[$1]}"
    fi
}

# holds ROOT BUNDLE-FOLDER: that bundle, and no other, is published there as team 1.0.
holds() {
    kiln verify --json "$1/team/1.0"
    same "$(jq -r .sha256 "$OUT")  -" "$(sha256sum <"$2/SHA256SUMS")"
}
