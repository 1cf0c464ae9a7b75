#!/usr/bin/env bash
# kiln bootstrap --into.

# into FILE VERSION [PLATFORM]
into() {
    kiln bootstrap "${3:-hiverc}" "team-$2" s3://acme --into "$1"
    same "$(cat "$OUT")" ''
}

block() {
    kiln bootstrap hiverc "team-$1" s3://acme
    echo '-- kiln begin team'
    cat "$OUT"
    echo '-- kiln end team'
}

test_into_replaces_only_its_own_block() {
    pack_two_versions
    into rc 1.0
    cmp rc <(block 1.0)

    local before=$'SET a=\xe9;  \n\n-- kiln begin team2\nSET b=2;\n-- kiln end team2\n'
    local after=$'\n\tSET c=3'
    { printf %s "$before" && block 1.0 && printf %s "$after"; } >rc
    cp rc first
    into rc 2.0
    cmp rc <(printf %s "$before" && block 2.0 && printf %s "$after")
    into rc 2.0
    has "$ERR" 'already has team 2.0'
    into rc 1.0
    cmp rc first
}

test_into_keeps_a_byte_order_mark_and_crlf() {
    pack_two_versions
    { printf '\xef\xbb\xbf' && block 1.0 && echo 'SET a=1;'; } | sed 's/$/\r/' >rc
    into rc 2.0
    cmp rc <({ printf '\xef\xbb\xbf' && block 2.0 && echo 'SET a=1;'; } | sed 's/$/\r/')
}

test_into_ends_a_last_statement_that_was_left_open() {
    pack_small
    printf 'SET a=1' >rc
    into rc 1.0
    into rc 1.0
    cmp rc <(echo 'SET a=1' && block 1.0 | sed '1a ;')
}

test_into_keeps_links_and_modes() {
    pack_small
    mkdir real
    install -m 640 /dev/null real/rc
    ln -s real/rc link
    into link 1.0
    same "$(readlink link) $(stat -c %a real/rc) $(listing real)" 'real/rc 640 rc'
    cmp real/rc <(block 1.0)
    ln -s nowhere broken
    fails 'cannot change broken' bootstrap hiverc team-1.0 s3://acme --into broken
    fails 'is not a plain file' bootstrap hiverc team-1.0 s3://acme --into real
}

# refuses MESSAGE PLATFORM LINE...
refuses() {
    printf '%s\n' "${@:3}" | tee rc >before
    fails "$1" bootstrap "$2" team-1.0 s3://acme --into rc
    cmp rc before
}

test_into_leaves_a_doubtful_file_alone() {
    pack_small
    local begin='-- kiln begin team' end='-- kiln end team'
    refuses "rc:1: '$end' is missing" hiverc "$begin" 'SET mine=1;'
    refuses "rc:2: '$begin' is missing" hiverc 'SET mine=1;' "$end"
    refuses 'rc:3: '"'$begin' comes a second time" hiverc "$begin" "$end" "$begin" "$end"
    refuses 'rc:1: team is already loaded' qubole 'ADD JAR s3://acme/team/0.9/team-0.9.jar;'
    refuses 'rc:2: nothing after this would run' qubole-node '#!/bin/bash' 'exit 0'
}

test_into_survives_a_full_disk() {
    pack_small
    mkdir conf
    seq -f 'SET a%g=1;' 1000 | tee conf/rc >before
    limited 2 fails 'File too large' bootstrap hiverc team-1.0 s3://acme --into conf/rc
    cmp conf/rc before
    same "$(listing conf)" rc
}

test_into_a_shell_script_has_one_first_line() {
    pack_two_versions
    into new.sh 1.0 emr
    into new.sh 2.0 emr
    same "$(grep -n '^#!' new.sh)" '1:#!/bin/bash'
    has new.sh '# kiln begin team'
    lacks new.sh team-1.0
}
