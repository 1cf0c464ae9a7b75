#!/usr/bin/env bash

test_long_names_are_refused() {
    printf 'name: a%064d\nversion: 1\n' 0 >kiln.yaml
    fails 'longer than 64 characters' pack
    manifest "rename: {nvl2: a$(printf '%0128d' 0)}"
    fails 'longer than 128 characters' pack
}

test_a_huge_script_is_refused() {
    pack_small
    truncate -s 17M rc
    fails 'larger than the limit' bootstrap hiverc team-1.0 s3://acme --into rc
}

test_a_bundle_of_too_many_files_is_refused() {
    pack_small
    (cd team-1.0 && touch {1..10000})
    fails 'more than 10000 files' install team-1.0 opt
}
