#!/usr/bin/env bash
# The program that a bundle carries.

program=team-1.0/transform/linux-$(uname -m)/team-transform

test_the_program_has_the_names_of_its_bundle() {
    manifest 'functions: [to_upper, collect]' 'prefix: t_' 'rename: {to_upper: shout}'
    kiln pack
    local columns=(--columns 's string')
    local expressions=('shout(s)' 't_collect(to_upper(s))' 'kiln_version()')
    same "$(echo a | "$program" "${columns[@]}" "${expressions[@]}")" $'A\tA\tteam 1.0'
    kiln transform -f kiln.yaml "${columns[@]}" "${expressions[@]}" <<<a
    same "$(cat "$OUT")" $'A\tA\tteam 1.0'
    KILN=$program kiln --help
    has "$OUT" '  shout'
    lacks "$OUT" to_json

    local refusal="the bundle team 1.0 has no function named"
    KILN=$program misused "$refusal" "${columns[@]}" 'to_json(s)' </dev/null
    KILN=$program misused "$refusal" "${columns[@]}" 'shout(KILN_to_json(s))' </dev/null
    misused "$refusal" transform -f kiln.yaml "${columns[@]}" 'to_json(s)' </dev/null
}

once_test_external_functions_are_there_only_by_name() {
    echo 'ash,1.5' >prices.csv
    local arguments=(-c 's string' "distributed_map(s, 'prices.csv')")
    manifest
    kiln pack
    KILN=$program misused "has no function named 'distributed_map'" "${arguments[@]}" <<<ash
    head -c -1 "$program" >cut-short
    chmod +x cut-short
    KILN=./cut-short fails 'has lost its list of functions' "${arguments[@]}" <<<ash

    manifest 'functions: [external]'
    kiln pack
    same "$("$program" "${arguments[@]}" <<<ash)" 1.5
}

once_test_the_program_runs_wherever_the_bundle_is_put() {
    pack_small
    mkdir unpacked
    tar -xzf team-1.0.tar.gz -C unpacked
    kiln install team-1.0.tar.gz installed
    for folder in unpacked installed; do
        same "$(env -i "$folder/$program" -c 's string' 'to_upper(s)' <<<a)" A
    done
}

once_test_each_platform_has_one_that_needs_only_old_glibc() {
    pack_small
    local platforms each
    platforms=$(unzip -Z1 team-1.0/team-1.0.jar | sed -nE 's|.*/(linux-\w+)/libkiln.so|\1|p' | xargs)
    same "$(listing team-1.0/transform)" "$platforms"
    for each in team-1.0/transform/*/team-transform; do
        readelf --dynamic --version-info "$each" >needs
        same "$({ grep -oE 'GLIBC_[0-9.]+' needs && echo GLIBC_2.17; } | sort -V | tail -n 1)" \
            GLIBC_2.17
        same "$(grep NEEDED needs | grep -cvE '\[(lib(c|m|dl|pthread)\.so|ld-linux)')" 0
    done
}

once_test_the_program_explains_wrong_usage() {
    pack_small
    KILN=$program misused '--columns is missing' s
    KILN=$program misused 'EXPRESSION... is missing' -c 's string'
    KILN=$program misused 'more than once' -c 's string' -c 't string' s
    KILN=$program misused "Try 'team-transform --help'" --colour
    # As Hive splits --columns='s string'.
    KILN=$program misused 'put a space before the value' --columns= 's string' s
}

once_test_quotes_that_hive_left_escaped() {
    manifest 'functions: [join_array]'
    kiln pack
    same "$("$program" -c "\\" "a string, b string\\" "join_array(array(a, b), \\'-\\')" <<<$'x\ty')" x-y
    same "$("$program" -c 'a string' "'it\\'s'" <<<x)" "it's"
}

test_own_functions() {
    manifest 'functions: [nvl2, own]'
    cat >to_upper.c <<'END'
#include "kiln.h"

static kiln_status first(kiln_call *call, const kiln_value *arg) {
    return kiln_return(call, kiln_first_characters(arg[0], 1));
}

const kiln_function kiln_fn_to_upper = {
    .name = "to_upper",
    .doc = "Gives the first character, in place of the library's function of this name.",
    .forms = {{"(s string) -> string", .scalar = first}},
    .examples = {{"to_upper('ab')", .gives = "'a'"}},
};
END
    echo 'sources: [to_upper.c]' >>kiln.yaml
    kiln transform -f kiln.yaml -c 's string' 'to_upper(s)' <<<xy
    same "$(cat "$OUT")" x
    kiln pack
    cp "$program" alone
    rm -r team-1.0
    same "$(./alone -c 's string' 'to_upper(s)' <<<xy)" x

    # With no descriptor left for the plug-in, its functions fail and the others work.
    local starved=(bash -c 'ulimit -n 4 && exec ./alone "$@"' - -c 's string')
    same "$("${starved[@]}" 'nvl2(s, 1, 2)' <<<xy)" 1
    KILN='env' misused 'own functions are missing here' "${starved[@]}" 'to_upper(s)' <<<xy
}
