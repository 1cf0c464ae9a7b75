#!/usr/bin/env bash
# What `pack` leaves on disk.

test_the_bundle_and_its_archive_hold_the_same_checked_files() {
    pack_small -o new/folder
    same "$(cat "$OUT")" new/folder/team-1.0
    cd new/folder || exit
    same "$(listing .)" 'team-1.0 team-1.0.tar.gz'
    same "$(listing team-1.0)" \
        'FUNCTIONS.md LICENSES.txt SHA256SUMS bundle.yaml create-functions.hql scripts smoke-test.hql team-1.0.jar transform'
    mkdir unpacked
    tar -xzf team-1.0.tar.gz -C unpacked
    reseal unpacked/team-1.0
    diff -r team-1.0 unpacked/team-1.0
    same "$(head -n 1 team-1.0/bundle.yaml)" 'format: 1'
}

test_the_index_has_the_platforms_and_the_glibc_that_they_need() {
    pack_small
    local native=$BUILD/runtime/kiln/bridge/native needed
    needed=$(readelf --version-info "$native"/*/libkiln.so | grep -oE 'Name: GLIBC_[0-9.]+' |
        sort -V | tail -n 1)
    has team-1.0/bundle.yaml "oldest_glibc: '${needed#*_}'"
    has team-1.0/bundle.yaml "platforms: ['$(listing "$native" | sed "s/ /', '/g")']"
}

test_the_bundle_credits_the_libraries_in_its_native_code() {
    pack_small
    local version
    version=$(dpkg-query --show --showformat='${source:Version}' libpcre2-dev)
    has team-1.0/bundle.yaml "{package: 'pcre2', version: '$version'}"
    for package in libmd pcre2 utf8proc xxhash zlib; do
        has team-1.0/bundle.yaml "{package: '$package', version: '"
        has team-1.0/LICENSES.txt "======== $package "
    done
    has team-1.0/LICENSES.txt 'University of Cambridge'
    has team-1.0/team-1.0.jar META-INF/LICENSES.txt
}

test_packing_gives_the_same_bytes_at_any_time_zone_and_umask() {
    (umask 022 && TZ=UTC0 pack_small -o first)
    sleep 1
    (umask 077 && TZ=EAST-13 LC_ALL=C.UTF-8 pack_small -o second)
    (umask 000 && TZ=WEST+11 pack_small -o third)
    diff -r first second
    diff -r first third
}

test_kiln_needs_no_other_file_or_program() {
    cp "$KILN" alone
    manifest
    env -i ./alone pack
    [[ -s team-1.0/team-1.0.jar ]]
}

test_packing_again_replaces_the_bundle() {
    pack_small -o out
    manifest 'functions: [stripports]'
    kiln pack -o out
    kiln pack -o fresh
    diff -r out fresh
}

test_a_failure_leaves_the_earlier_bundle_whole() {
    pack_small -o out
    cp -R out before
    manifest 'functions: [no_such]'
    fails no_such pack -o out
    manifest 'functions: [stripports]'
    limited 2 fails 'File too large' pack -o out
    diff -r before out

    # The very last step fails.
    rm {out,before}/team-1.0.tar.gz
    mkdir {out,before}/team-1.0.tar.gz
    fails 'Is a directory' pack -o out
    diff -r before out
}

test_files_that_kiln_did_not_write_are_never_deleted() {
    manifest 'functions: [stripports]'
    mkdir team-1.0
    echo precious >team-1.0/notes
    fails 'is in the way and is not a bundle' pack
    kiln pack -o out
    cp team-1.0/notes out/team-1.0/scripts/
    fails "would delete 'scripts/notes'" pack -o out
    has team-1.0/notes precious
    has out/team-1.0/scripts/notes precious
    fails 'Not a directory' pack -o kiln.yaml
}
