#!/usr/bin/env bash

test_install_unpacks_beside_other_versions() {
    pack_small
    (umask 077 && kiln install team-1.0.tar.gz opt/kiln)
    same "$(cat "$OUT")" opt/kiln/team-1.0
    same "$(find opt ! -perm -o=r -o -type d ! -perm -o=x -o -perm /go=w)" ''
    sed -i 's/1.0/1.1/' kiln.yaml
    kiln pack
    kiln install team-1.1 opt/kiln/
    same "$(cat "$OUT")" opt/kiln/team-1.1
    same "$(listing opt/kiln)" 'team-1.0 team-1.1'
    diff -r team-1.0 opt/kiln/team-1.0
    diff -r team-1.1 opt/kiln/team-1.1
}

test_an_installed_version_never_changes() {
    pack_small
    kiln install team-1.0 opt
    kiln install team-1.0.tar.gz opt
    has "$ERR" 'already installed'
    manifest 'functions: [nvl2]'
    kiln pack -o other
    fails 'never changes' install other/team-1.0 opt
    diff -r team-1.0 opt/team-1.0
    touch opt/team-1.0/extra.jar
    fails "'extra.jar' is not listed" install team-1.0 opt
    rm opt/team-1.0/team-1.0.jar
    fails 'team-1.0.jar is missing' install team-1.0 opt
}

test_of_two_racing_installs_one_wins_whole() {
    pack_small -o first
    manifest 'functions: [nvl2]'
    kiln pack -o second
    for source in first second; do
        { "$KILN" install $source/team-1.0 opt >/dev/null && echo $source; } >>winners 2>>messages &
    done
    wait
    same "$(wc -l <winners)" 1
    has messages 'never changes'
    same "$(listing opt)" team-1.0
    diff -r "$(cat winners)/team-1.0" opt/team-1.0
}

test_a_failed_install_leaves_nothing() {
    pack_small
    limited 20 fails 'cannot write' install team-1.0.tar.gz opt
    same "$(listing opt)" ''
    touch opt/team-1.0
    fails 'is in the way' install team-1.0.tar.gz opt
}

test_install_writes_nothing_from_a_bad_archive() {
    pack_small
    tar -czPf path.tar.gz --transform 's|^kiln.yaml|team-1.0/../../outside|' team-1.0 kiln.yaml
    fails 'leads outside' install path.tar.gz opt
    ln -s .. team-1.0/up
    tar -czf link.tar.gz team-1.0
    fails 'is not a plain file' install link.tar.gz opt
    rm team-1.0/up
    echo >>team-1.0/team-1.0.jar
    fails 'does not match its checksum' install team-1.0 opt
    truncate -s 2G team-1.0/huge
    tar -czSf huge.tar.gz team-1.0
    fails 'holds more than' install huge.tar.gz opt
    [[ ! -e opt && ! -e outside ]]
}
