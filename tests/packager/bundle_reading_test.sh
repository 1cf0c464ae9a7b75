#!/usr/bin/env bash
# Every command that takes a BUNDLE reads it the same way; `upload` stands for them.

# rejected MESSAGE BUNDLE
rejected() {
    fails "$1" upload "$2" store
    [[ ! -e store ]]
}

# A copy of team-1.0 to spoil, named `copy`.
fresh_copy() {
    rm -rf copy
    cp -R team-1.0 copy
}

test_a_changed_missing_or_extra_file_is_refused() {
    pack_small
    fresh_copy
    echo >>copy/team-1.0.jar
    rejected 'team-1.0.jar does not match its checksum' copy
    tar -czf copy.tar.gz copy
    rejected 'team-1.0.jar does not match its checksum' copy.tar.gz
    rm copy/team-1.0.jar
    rejected 'team-1.0.jar is missing' copy
    reseal copy
    rejected 'team-1.0.jar is missing' copy
    fresh_copy
    touch copy/extra.jar
    rejected "'extra.jar' is not listed" copy
}

test_what_is_not_a_bundle() {
    pack_small
    rejected 'No such file' absent
    rejected 'it has no SHA256SUMS' .
    rejected 'as a .tar.gz' team-1.0/team-1.0.jar
    head -c 2000 team-1.0.tar.gz >short.tar.gz
    rejected 'as a .tar.gz' short.tar.gz
    : >empty.tar.gz
    rejected 'empty.tar.gz' empty.tar.gz
    tar -czf two.tar.gz team-1.0 kiln.yaml
    rejected 'outside its one folder' two.tar.gz
    truncate -s 2G huge
    { tar -cf - huge || true; } | head -c 10240 >huge.tar
    rejected 'holds more than' huge.tar
}

test_paths_and_links_that_lead_outside_are_refused() {
    pack_small
    for path in ../outside team-1.0/../../outside "$PWD/outside"; do
        tar -czPf bad.tar.gz --transform "s|^kiln.yaml|$path|" team-1.0 kiln.yaml
        rejected 'leads outside' bad.tar.gz
        fresh_copy
        echo "$(sha256sum <kiln.yaml | cut -c 1-64)  $path" >>copy/SHA256SUMS
        rejected 'leads outside' copy
    done
    tar -czf twice.tar.gz --hard-dereference team-1.0 team-1.0/bundle.yaml
    rejected 'twice' twice.tar.gz

    fresh_copy
    ln -sf "$PWD/team-1.0/FUNCTIONS.md" copy/FUNCTIONS.md
    rejected 'is not a plain file' copy
    tar -czf link.tar.gz copy
    rejected 'is not a plain file' link.tar.gz
    fresh_copy
    mkfifo copy/pipe
    rejected 'is not a plain file' copy
}

# edited SED-SCRIPT: `copy`, with an edited index and checksums to match.
edited() {
    fresh_copy
    sed -i "$1" copy/bundle.yaml
    reseal copy
}

test_the_index_is_checked_even_when_its_checksum_fits() {
    pack_small
    edited "s|^name:.*|name: ../..|"
    rejected 'bundle.yaml:2: the name' copy
    edited "s|^version:.*|version: ../1|"
    rejected 'bundle.yaml:3: the version' copy
    edited "s|{name: 'nvl2'|{name: 'x; DROP TABLE t'|"
    rejected 'must start with a letter, and have only' copy
    edited "s|kiln.team.Nvl2|a;b|"
    rejected 'is not the name of a Java class' copy
    edited 's/^format: 1/format: 2/'
    rejected 'use a newer kiln' copy
}

test_harmless_differences_are_accepted() {
    pack_small
    edited "s/^format: 1/&\nadded_later: [1]/; s/'spark4'/&, 'spark9'/"
    touch copy/.DS_Store ._copy
    tar -czf repacked.tar.gz ./._copy ./copy
    ln -s copy link
    for bundle in copy/ link repacked.tar.gz; do
        kiln upload $bundle store
    done
    [[ ! -e store/team/1.0/.DS_Store ]]
}
