#!/usr/bin/env bash
# `make install` into ./prefix, from sources that are then deleted.

# These builds are not part of the make that runs the tests, and need not be optimised.
unset MAKEFLAGS MAKELEVEL MFLAGS
export CFLAGS=-O0 CROSS_CFLAGS=-O0

use_what_was_installed() {
    cp source/functions/library/null/nvl2.c .
    rm -rf source
    export KILN=$PWD/prefix/bin/kiln
    manifest
    kiln pack
    has team-1.0/bundle.yaml "platforms: ['linux-aarch64', 'linux-x86_64']"
    has team-1.0/bundle.yaml "oldest_glibc: '2.17'"
    has team-1.0/LICENSES.txt pcre2
    kiln upload team-1.0.tar.gz "file://$PWD/store"
    cmp team-1.0/team-1.0.jar store/team/1.0/team-1.0.jar
    kiln bootstrap hiverc team-1.0 "file://$PWD/store"
    has "$OUT" "ADD JAR file://$PWD/store/team/1.0/team-1.0.jar"

    cc -Wall -Werror -c -I prefix/include nvl2.c
    has prefix/share/man/man1/kiln.1 '.TH KILN 1'
    has prefix/share/bash-completion/completions/kiln '-F _kiln kiln'
}

once_test_from_the_tarball() {
    local prefix=$PWD/prefix
    mkdir source
    tar -xzf "$TARBALL" -C source --strip-components=1
    (cd source && ./configure --prefix="$prefix" && make --jobs="$(nproc)" install)
    # This build was inside the source tree.
    make -C source clean
    tar -tzf "$TARBALL" | cut -d / -f 2- | while read -r path; do [[ -e source/$path ]]; done
    use_what_was_installed
}

once_test_from_a_clone() {
    git clone --quiet "$TESTS/../.." source
    source/make.sh install prefix="$PWD/prefix"
    use_what_was_installed
}
