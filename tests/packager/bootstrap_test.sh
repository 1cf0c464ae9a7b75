#!/usr/bin/env bash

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
