#!/usr/bin/env bash
# `kiln new`.

test_new_functions_of_each_kind_pack() {
    kiln new Greet
    same "$(cat "$OUT")" greet.c
    kiln new total --aggregate
    kiln new squares --table
    kiln pack
    has greet-0.1.0/bundle.yaml "name: 'greet', function: 'greet', kind: scalar"
    has greet-0.1.0/bundle.yaml "name: 'total', function: 'total', kind: aggregate"
    has greet-0.1.0/bundle.yaml "name: 'squares', function: 'squares', kind: table"
    lacks "$ERR" warning
}

# lists BEFORE AFTER: what adding f.c does to a manifest, with printf's escapes.
lists() {
    rm -f f.c
    printf '%b' "$1" >kiln.yaml
    kiln new f
    diff kiln.yaml <(printf '%b' "$2")
}

test_new_keeps_the_rest_of_a_manifest() {
    lists '# é\nname: a # b\n# end\n' '# é\nname: a # b\nsources: [f.c]\n# end\n'
    lists 'name: a' 'name: a\nsources: [f.c]'
    lists 'name: a\nexclude:\n  - x # y\n...\n' 'name: a\nexclude:\n  - x # y\nsources: [f.c]\n...\n'
    lists 'sources: [é.c] # b\n' 'sources: [é.c, f.c] # b\n'
    lists 'sources: [\n  a.c, # ]\n]\n' 'sources: [\n  a.c, f.c # ]\n]\n'
    lists 'Sources: []\n' 'Sources: [f.c]\n'
    lists 'sources: # b\nname: a\n' 'sources: [f.c] # b\nname: a\n'
    lists 'sources: "a.c" # b\n' 'sources: ["a.c", f.c] # b\n'
    lists 'sources:\n- a.c # b\nname: a\n' 'sources:\n- a.c # b\n- f.c\nname: a\n'
    lists '\xef\xbb\xbfsources:\r\n    - a.c\r\n' '\xef\xbb\xbfsources:\r\n    - a.c\r\n    - f.c\r\n'
    lists 'rename: {sources: s}\n' 'rename: {sources: s}\nsources: [f.c]\n'
    lists '{name: a}\n' '{sources: [f.c], name: a}\n'
    lists '# only this\n' '# only this\nsources: [f.c]\n'
    lists '' 'sources: [f.c]\n'
    lists 'sources: [./f.c]\n' 'sources: [./f.c]\n'
}

test_new_works_beside_a_manifest_elsewhere() {
    kiln new f -f udf/team.yaml
    chmod 600 udf/team.yaml
    kiln new g -f udf/team.yaml
    same "$(listing udf)" 'f.c g.c team.yaml'
    same "$(stat -c %a udf/team.yaml)" 600
    kiln eval -f udf/team.yaml "f(g('x'))"
    same "$(cat "$OUT")" "'Hello, Hello, x'"
}

test_new_writes_nothing_when_it_refuses() {
    echo precious >f.c
    fails 'f.c already exists' new f
    fails 'must start with a letter' new ../g
    fails 'reserved word' new select
    misused 'exclude each other' new g --table --aggregate
    echo 'sources: [' >broken.yaml
    fails broken.yaml new g -f broken.yaml
    same "$(listing .)" 'broken.yaml f.c'
    has f.c precious
}
