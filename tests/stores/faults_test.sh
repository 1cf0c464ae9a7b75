#!/usr/bin/env bash
# shellcheck source=tests/stores/support.sh
source "$SUITE/support.sh"

# survives ROOT: the upload meets every injected fault, and publishes the right bytes.
survives() {
    kiln upload --timeout 2 team-1.0 "$1"
    has "$ERR" 'Published team 1.0.'
    faults_were_met
    holds "$1" team-1.0
}

test_s3_survives_transient_faults() {
    pack_small
    use_stand_in
    inject 2 '^GET .*SHA256SUMS' answer 503 "$(s3_error SlowDown)"
    inject 1 '^PUT .*claim' answer 409 "$(s3_error ConditionalRequestConflict)"
    inject 2 '^PUT .*FUNCTIONS.md' cut
    inject 1 '^PUT .*bundle.yaml' answer 400 "$(s3_error RequestTimeout)"
    inject 1 '^PUT .*create-functions' stall
    inject 1 '^PUT .*\.jar' damage
    inject 1 '^PUT .*SHA256SUMS' lose-answer
    survives "$S3"
}

test_webhdfs_survives_transient_faults() {
    pack_small
    inject 2 '^GET .*SHA256SUMS' answer 503
    inject 1 'op=CREATE' answer 403 "$(hdfs_error RetriableException)"
    inject 1 'op=CREATE.*namenoderpcaddress' damage
    inject 1 'op=CREATE.*namenoderpcaddress' lose-answer
    inject 1 'scripts.*op=CREATE.*namenoderpcaddress' stall
    inject 1 'op=RENAME.*bundle.yaml' cut
    inject 1 'op=RENAME.*SHA256SUMS' lose-answer
    survives "$FAULTY_HDFS"
}

test_a_download_that_is_cut_short_is_repeated() {
    pack_small
    use_stand_in
    kiln upload team-1.0 "$S3"
    kiln upload team-1.0 "$HDFS"
    inject 1 '^GET /bucket.*\.jar' cut-answer
    inject 1 '\.jar.*namenoderpcaddress' cut-answer
    holds "$S3" team-1.0
    holds "$FAULTY_HDFS" team-1.0
    faults_were_met
}

test_waits_grow_and_retries_end() {
    use_stand_in
    inject 4 . answer 503 "$(s3_error SlowDown 'Reduce your request rate.')"
    fails 'SlowDown (Reduce your request rate.); gave up after attempt 4' versions --retries 3 "$S3"
    same "$(count_requests .)" 4
    [[ $(grep -oP 'again in \K[0-9.]+' "$ERR" | xargs) =~ ^0\.[12]\ 0\.[345]\ (0\.[5-9]|1\.0)$ ]] ||
        fail "the waits do not double: $(cat "$ERR")"
    inject 1 . answer '429 Busy|Retry-After: 1'
    kiln versions "$S3"
    has "$ERR" 'again in 1.0 s'
}

test_a_refusal_is_not_retried() {
    use_stand_in
    inject 9 . answer 403 "$(s3_error AccessDenied)"
    fails AccessDenied versions "$S3"
    same "$(count_requests .)" 1
}

test_a_silent_server_times_out() {
    use_stand_in
    inject 1 . stall
    fails 'timed out' versions --timeout 1 --retries 0 "$S3"
}

test_a_server_of_another_kind_is_not_taken_for_an_empty_store() {
    pack_small
    use_stand_in
    inject 2 . answer 200 '<html>Welcome</html>'
    fails 'not a list of objects' versions "$S3"
    fails "not WebHDFS's" versions "$FAULTY_HDFS"
    inject 2 . answer '200 OK|Content-Type: text/html' '<html>Sign in</html>'
    fails 'is a web page' upload team-1.0 "$S3"
    fails 'is a web page' upload team-1.0 "$FAULTY_HDFS"
    inject 2 . answer 404 "$(printf '<a>%.0s' {1..5000})"
    fails 'HTTP status 404' upload team-1.0 "$S3"
    fails 'HTTP status 404' upload team-1.0 "$FAULTY_HDFS"
    inject 9 . answer 200 '<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>'
    fails 'next page' versions "$S3"
}

test_secrets_that_a_server_repeats_are_hidden() {
    use_stand_in
    inject 1 . answer 400 "$(s3_error InvalidToken 'the-session-token of test-key-id')"
    AWS_SESSION_TOKEN=the-session-token fails '([hidden] of [hidden])' versions "$S3"

    inject 1 . answer 403 "$(hdfs_error SecurityException REQUEST)"
    KILN_WEBHDFS_TOKEN=the+token= fails 'delegation=[hidden] ' versions "$FAULTY_HDFS"

    inject 1 op=OPEN answer "307 Moved|Location: http://$STAND_IN/node?delegation=issued-token&a=b"
    inject 1 /node answer 403 "$(hdfs_error SecurityException REQUEST)"
    fails 'delegation=[hidden] ' verify "$FAULTY_HDFS"
}

test_a_proxy_password_is_hidden() {
    http_proxy=ftp://user:hunter2@$STAND_IN fails 'proxy' versions --retries 0 "$S3"
    lacks "$ERR" hunter2
}

test_a_redirect_must_lead_to_a_web_server() {
    inject 1 op=OPEN answer "307 Moved|Location: file://$PWD/anything"
    fails 'unencrypted or malformed' verify "$FAULTY_HDFS"
}
