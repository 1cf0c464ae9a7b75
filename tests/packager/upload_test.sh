#!/usr/bin/env bash

# published BUNDLE-FOLDER: the store's team 1.0 is exactly that bundle.
published() {
    diff -r --exclude=.claim "$1" store/team/1.0
}

test_upload_publishes_and_the_same_bytes_succeed_again() {
    pack_small
    kiln upload team-1.0.tar.gz "file://$PWD/store/"
    same "$(cat "$OUT")" "file://$PWD/store/team/1.0"
    published team-1.0
    kiln upload team-1.0 store
    has "$ERR" 'already published, with the same content'
    kiln upload store/team/1.0 "FILE://localhost$PWD/a%20mirror"
    diff -r store 'a mirror'
}

test_a_published_version_never_changes() {
    pack_rivals
    kiln upload first/team-1.0 store
    fails 'already published with different content' upload second/team-1.0 store
    rm store/team/1.0/.claim
    fails 'already published with different content' upload second/team-1.0 store
    published first/team-1.0
    echo >>store/team/1.0/team-1.0.jar
    fails 'team-1.0.jar is already there with different content' upload first/team-1.0 store
}

test_an_interrupted_upload_is_unpublished_until_it_is_run_again() {
    pack_rivals
    limited 256 fails 'File too large' upload first/team-1.0 store
    [[ -f store/team/1.0/.claim && ! -e store/team/1.0/SHA256SUMS ]]
    same "$(diff -r --exclude=.claim store/team/1.0 first/team-1.0 | grep -v '^Only in first')" ''
    fails 'has already begun' upload second/team-1.0 store
    kiln upload first/team-1.0 store
    published first/team-1.0
}

test_of_racing_uploads_only_the_same_bytes_win() {
    pack_rivals
    for _ in {1..5}; do
        rm -rf store winners
        for rival in first second first second; do
            ("$KILN" upload $rival/team-1.0 store >/dev/null 2>&1 && echo $rival >>winners) &
        done
        wait
        same "$(wc -l <winners)" 2
        published "$(sort -u winners)/team-1.0"
    done
}

test_urls_that_cannot_be_used() {
    pack_small
    misused 'three slashes' upload team-1.0 file://store
    misused 'cannot upload to ftp://' upload team-1.0 ftp://host.invalid/kiln
    misused "starts with 's3://'" upload team-1.0 s3:/bucket
    misused 'needs a bucket or host' upload team-1.0 s3:///kiln
    misused '%00' upload team-1.0 "file://$PWD/a%00b"
    fails 'Not a directory' upload team-1.0 kiln.yaml
    same "$(listing .)" 'kiln.yaml team-1.0 team-1.0.tar.gz'
}
