#!/usr/bin/env bash
# Which functions are packed, and what scripts call them.

# creates NAMES LINE...
creates() {
    manifest "${@:2}"
    kiln pack
    same "$(names_in team-1.0/create-functions.hql)" "$1"
}

test_functions_and_exclude_take_names_aliases_and_families() {
    creates 'stripports to_upper toupper' 'functions: [toupper, stripports, to_upper]'
    creates 'stripports' 'functions: [stripports, json]' 'exclude: [json]'
    manifest 'functions: [json, null]' 'exclude: [json_map]'
    kiln pack
    has team-1.0/create-functions.hql ' json_split '
    has team-1.0/create-functions.hql ' nvl2 '
    lacks team-1.0/create-functions.hql ' json_map '
    lacks team-1.0/FUNCTIONS.md '## json_map'
}

# shellcheck disable=SC2016 # The back quotes are Markdown.
test_prefix_and_rename() {
    creates 'acme_nvl2 acme_toupper shout' \
        'functions: [to_upper, nvl2]' 'prefix: Acme_' 'rename: {to_upper: Shout}'
    has team-1.0/create-functions.hql "FUNCTION shout AS 'kiln.team.ToUpper';"
    has team-1.0/FUNCTIONS.md "> shout('Stephen King')"
    has team-1.0/FUNCTIONS.md 'Also named `acme_toupper`'
    creates 'toupper' 'functions: [to_upper]' 'rename: {to_upper: toupper}'
}

test_no_script_hides_a_built_in() {
    creates 'kiln_array_union kiln_nvl2 nvl2' 'functions: [array_union, nvl2]'
    cd team-1.0/scripts || exit
    same "$(names_in create-hive2.hql)" 'array_union kiln_array_union kiln_nvl2 nvl2'
    same "$(names_in create-hive3.hql)" 'array_union kiln_array_union kiln_nvl2 nvl2'
    same "$(names_in create-hive4.hql)" 'kiln_array_union kiln_nvl2 nvl2'
    same "$(names_in create-spark3.sql)" 'kiln_array_union kiln_nvl2'
    same "$(names_in create-spark4.sql)" 'kiln_array_union kiln_nvl2'
    same "$(names_in drop-functions.hql)" 'kiln_array_union kiln_nvl2 nvl2'
    for script in create-*; do
        same "$(names_in "drop-${script#create-}")" "$(names_in "$script")"
    done
    has create-spark3.sql "CREATE OR REPLACE TEMPORARY FUNCTION kiln_nvl2 AS 'kiln.team.Nvl2';"
    lacks create-hive4.hql 'OR REPLACE'
}

test_a_rename_or_prefix_cannot_hide_a_built_in() {
    creates 'kiln_concat' 'functions: [stripports]' 'rename: {stripports: CONCAT}'
    has "$ERR" 'only kiln_concat'
    KILN=$BUILD/kiln-odd-functions creates 'kiln_array_contains' \
        'functions: [contains]' 'prefix: array_'
}

test_clashing_and_reserved_names_are_refused() {
    manifest 'rename: {stripports: to_upper}'
    fails "kiln.yaml:3: stripports and to_upper would both be registered as 'to_upper'" pack
    manifest 'rename: {stripports: kiln_nvl2}'
    fails "kiln.yaml:3: nvl2 and stripports would both be registered as 'kiln_nvl2'" pack
    manifest 'rename: {stripports: Select}'
    fails "kiln.yaml:3: 'select' is a reserved word" pack
    same "$(listing .)" kiln.yaml
}

once_test_all_leaves_out_the_external_family() {
    export KILN=$BUILD/kiln-odd-functions
    creates 'contains counter kiln_contains'
    creates 'contains counter kiln_contains read_secret' 'functions: [all, external]'
    creates 'read_secret' 'functions: [read_secret]'
}

test_every_function_can_be_packed_with_its_brickhouse_classes() {
    kiln list
    local families count
    families=$(awk '{ print $2 }' "$OUT" | sort -u | xargs)
    count=$(wc -l <"$OUT")
    manifest "functions: $families" 'brickhouse_classes: true'
    kiln pack
    same "$(grep -c '^## ' team-1.0/FUNCTIONS.md)" "$count"
}
