#!/usr/bin/env bash

platforms() {
    find "$TESTS/../../bootstrap" -maxdepth 1 -type f ! -name README.md -printf '%f\n' | cut -d . -f 1
}

test_the_help_lists_every_platform() {
    kiln bootstrap --help
    for platform in $(platforms); do has "$OUT" "  $platform "; done
}

test_the_qubole_snippet_adds_the_uploaded_jar_and_creates_the_functions() {
    pack_small
    kiln bootstrap qubole team-1.0.tar.gz s3://acme/udfs/
    same "$(head -n 1 "$OUT")" 'ADD JAR s3://acme/udfs/team/1.0/team-1.0.jar;'
    tail -n +2 "$OUT" | cmp - team-1.0/create-functions.hql
    has "$ERR" 'Qubole Support'

    kiln upload team-1.0 store
    kiln bootstrap Qubole team-1.0 ./store
    cmp "$(sed -n 's|^ADD JAR file://\(.*\);$|\1|p' "$OUT")" team-1.0/team-1.0.jar
}

# shellcheck disable=SC2016 # The dollar sign is the point.
test_a_url_that_would_break_out_of_the_script_is_refused() {
    pack_small
    for bad in 'a b' 'a%20b' 'a;b' "a'b" 'a"b' 'a\b' '${env:X}' 'a--b' '*' $'a\nb' 'a%0Ab'; do
        fails 'cannot stand in a script' bootstrap qubole team-1.0 "s3://acme/$bad"
    done
    for platform in $(platforms); do
        for bad in "a'b" 'a"b' '$(x)' '`x`' 'a&b' '<a>'; do
            fails 'cannot stand in a script' bootstrap "$platform" team-1.0 "s3://acme/$bad"
        done
    done
    misused 'must be letters and digits' bootstrap qubole team-1.0 s3://acme --scheme 's3;x'
    fails 'only ASCII letters' bootstrap permanent team-1.0 s3://acme --database 'a;b'
}

test_credentials_in_a_url_are_refused_and_not_shown() {
    pack_small
    for url in s3://key:SECRET@acme/x s3://key:SECRET/2@acme/x 's3://acme/x?token=SECRET'; do
        misused 'the URL must not' bootstrap qubole team-1.0 "$url"
        lacks "$ERR" SECRET
    done
}

test_an_unknown_platform() {
    misused "did you mean 'qubole'?" bootstrap quoble team-1.0 s3://acme
}

# reads_from JAR_FOLDER PLATFORM URL [OPTION...]
reads_from() {
    kiln bootstrap "$2" team-1.0 "${@:3}"
    has "$OUT" "$1/team/1.0/team-1.0.jar"
}

test_the_scheme_suits_the_platform_and_can_be_overridden() {
    pack_small
    for platform in qubole qubole-node emr emr-serverless; do
        reads_from s3://acme "$platform" s3://acme
    done
    for platform in cloudera hiverc beeline spark permanent; do
        reads_from s3a://acme "$platform" s3://acme
    done
    reads_from gs://acme dataproc gs://acme
    reads_from s3://acme emr s3a://acme
    reads_from s3n://acme qubole s3://acme --scheme S3N://
    reads_from s3://acme hiverc s3://acme --scheme s3
    reads_from hdfs:///apps hiverc webhdfs://namenode:9870/apps
    reads_from hdfs://service/apps hiverc hdfs://service/apps
    reads_from webhdfs://namenode:9870/apps spark webhdfs://me@namenode:9870/apps --scheme webhdfs
    misused 'does not fit a file:// URL' bootstrap hiverc team-1.0 /srv --scheme s3a
    fails 'upload the bundle to s3://' bootstrap emr team-1.0 webhdfs://namenode/apps
}

test_an_engine_gets_the_plain_names_that_it_lacks() {
    manifest 'functions: [array_union, nvl2]'
    kiln pack
    kiln bootstrap hiverc team-1.0 s3://acme --engine hive3
    grep ^CREATE "$OUT" | cmp - team-1.0/scripts/create-hive3.hql
    kiln bootstrap spark team-1.0 s3://acme
    grep ^CREATE "$OUT" | cmp - team-1.0/scripts/create-spark4.sql
    misused 'The engines are: spark3, spark4' bootstrap spark team-1.0 s3://acme --engine hive3
}

test_options_that_do_not_apply_are_refused() {
    pack_small
    misused 'does not apply to hiverc' bootstrap hiverc team-1.0 s3://acme --database udf
    misused 'does not apply to emr' bootstrap emr team-1.0 s3://acme --upgrade-from team-1.0
    misused 'The parts are: emr, classification' bootstrap emr team-1.0 s3://acme --part site
    misused 'is for scripts' bootstrap emr team-1.0 s3://acme --part classification --into x.json
}

# shellcheck disable=SC2016 # The back quotes are HiveQL.
test_permanent_functions_go_in_a_database() {
    pack_small
    kiln bootstrap permanent team-1.0 s3://acme --database Select
    has "$OUT" "CREATE FUNCTION \`select\`.nvl2 AS 'kiln.team.Nvl2' USING JAR 's3a://acme/"
}

# uses NAMES FILE...
uses() {
    kiln bootstrap qubole team-1.0 s3://acme --used-by "${@:2}"
    same "$(names_in <(grep ^CREATE "$OUT"))" "$1"
}

# shellcheck disable=SC2016 # The back quotes are HiveQL.
test_used_by_finds_calls_and_nothing_else() {
    pack_small
    printf '%s\n' "-- it's not numeric_range(3)" 'ADD JAR /lib/*.jar;' \
        "SELECT 'nvl2(\\'', \"nvl2(\", nvl2, my_nvl2(x), /* nvl2() */ To_Upper /* ! */" '(x);' >a.hql
    uses to_upper a.hql
    printf '\xef\xbb\xbf-- daily\r\nSELECT `collect_max`\r\n(k, v)' >b.hql
    uses 'collect_max to_upper' a.hql b.hql
    uses 'collect_max to_upper' a.hql --used-by b.hql
    kiln bootstrap --used-by b.hql qubole team-1.0 s3://acme
    has "$ERR" 'call 1 of'
    : >empty.hql
    uses '' empty.hql
}

test_used_by_refuses_what_it_cannot_read() {
    pack_small
    printf "SELECT 1;\nSELECT 'open, to_upper(x)" >open.hql
    fails 'open.hql:2: a quote or comment is never closed' \
        bootstrap qubole team-1.0 s3://acme --used-by open.hql
    echo 'SELECT to_upper(x)' | iconv -t UTF-16 >wide.hql
    fails 'save it as UTF-8' bootstrap qubole team-1.0 s3://acme --used-by wide.hql
    fails 'cannot read none.hql' bootstrap qubole team-1.0 s3://acme --used-by none.hql
}
