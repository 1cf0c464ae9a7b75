#!/usr/bin/env bash

test_help_covers_every_command() {
    kiln --help
    local commands
    commands=$(sed -nE 's/^  ([a-z]+)  .*/\1/p' "$OUT")
    has "$OUT" '  pack '
    for command in $commands; do
        kiln "$command" --help
        has "$OUT" "Usage: kiln $command"
        has "$OUT" "  kiln $command"
        cp "$OUT" by-option
        kiln help "$command"
        cmp "$OUT" by-option
    done
}

test_version_is_the_projects_and_the_standard_bundles() {
    local version
    version=$(cat "$TESTS/../../VERSION")
    kiln --version
    same "$(cat "$OUT")" "kiln $version"
    kiln pack -f "$TESTS/../../dist/kiln.yaml"
    same "$(cat "$OUT")" "./kiln-$version"
}

test_wrong_usage() {
    misused 'COMMAND is missing'
    misused "unknown command 'pakc'; did you mean 'pack'?" pakc
    misused "unknown option '--outptu'; did you mean '--output'?" pack --outptu x
    misused "unknown option '-z'" pack -z
    misused '-o needs a value' pack -o
    misused '--output needs a value' pack -o ''
    misused 'more than once' pack -o a -o b
    misused "unexpected argument 'kiln.yaml'" pack kiln.yaml
    misused 'URL is missing' upload bundle
    misused 'URL is empty' upload bundle ''
    has "$ERR" "Try 'kiln upload --help'."
}

test_a_failed_write_to_standard_output_fails() {
    OUT=/dev/full exits 1 list
    has "$ERR" 'cannot write to standard output'
}

test_list() {
    kiln list
    grep -qE '^numeric_range +table +table +One row' "$OUT"
    grep -qE '^collect +aggregate +aggregate ' "$OUT"
    kiln list JSON
    has "$OUT" from_json
    lacks "$OUT" numeric_range
    fails "did you mean 'json'?" list jsno
}

test_list_as_json() {
    kiln list
    local names
    names=$(cut -d ' ' -f 1 "$OUT")
    kiln list --json
    same "$(jq -r '.[].name' "$OUT")" "$names"
    kiln list --json to_upper
    same "$(jq -c '.[] | [.aliases, .family, .kind]' "$OUT")" '[["toupper"],"text","scalar"]'
    jq -e '.[0] | (.signatures[0] | startswith("to_upper(")) and (.summary | endswith("."))' "$OUT"
}

test_describe() {
    kiln describe nvl2
    has "$OUT" 'nvl2(probe '
    has "$OUT" '  > nvl2(NULL, 1, 2)'
    has "$OUT" 'Call it kiln_nvl2 on spark3, spark4'
    cp "$OUT" page
    kiln describe KILN_NVL2
    cmp "$OUT" page
    kiln describe toupper
    has "$OUT" 'to_upper('
    fails "did you mean 'to_upper'?" describe to_uper
}

test_eval() {
    kiln eval "to_upper('émile')"
    same "$(cat "$OUT")" "'ÉMILE'"
    kiln eval 'collect(x)' --over '3, 7'
    same "$(cat "$OUT")" '[3, 7]'
    kiln eval 'collect(x)' --over ''
    same "$(cat "$OUT")" '[]'
    kiln eval 'numeric_range(3)'
    same "$(cat "$OUT")" $'0\n1\n2'
    fails 'step must not be 0' eval 'numeric_range(0, 5, 0)'
    fails 'no_such' eval 'no_such(1)'
}
