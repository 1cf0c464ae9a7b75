#!/usr/bin/env bash

# refused MESSAGE: of kiln.yaml, with nothing written.
refused() {
    fails "$1" pack -o out
    same "$(listing .)" kiln.yaml
}

# refuses MESSAGE LINE...
refuses() {
    manifest "${@:2}"
    refused "$1"
}

test_typos_get_the_line_and_the_nearest_name() {
    refuses "kiln.yaml:3: unknown key 'fucntions'; did you mean 'functions'?" 'fucntions: [json]'
    refuses "kiln.yaml:3: unknown key 'zzz'; the keys are name, version" 'zzz: 1'
    refuses "kiln.yaml:5: no function or family is named 'colect'; did you mean 'collect'?" \
        'functions:' '  - json' '  - colect'
    refuses "kiln.yaml:3: no function or family is named 'jsno'; did you mean 'json'?" \
        'exclude: [jsno]'
    refuses "kiln.yaml:4: no function is named 'to_uper'; did you mean 'to_upper'?" \
        'rename:' '  to_uper: shout'
}

test_values_of_the_wrong_shape() {
    refuses "kiln.yaml:3: 'functions' takes a list" 'functions: {a: b}'
    refuses "kiln.yaml:3: 'functions' is empty" 'functions: []'
    refuses "kiln.yaml:3: 'rename' takes a map" 'rename: [a, b]'
    refuses "kiln.yaml:3: 'nvl2' needs a value" 'rename: {nvl2: }'
    refuses "kiln.yaml:3: 'prefix' takes a single value" 'prefix: [a]'
    refuses "kiln.yaml:3: 'brickhouse_classes' must be true or false" 'brickhouse_classes: maybe'
    refuses "kiln.yaml:3: 'name' is already set on line 1" 'Name: other'
    refuses "kiln.yaml:4: this kiln reads manifests of format 1" 'later_key: 1' 'format: 2'
    refuses "kiln.yaml:4: 'exclude' leaves no function" 'functions: [nvl2]' 'exclude: [nvl2]'
    refuses "kiln.yaml:4: 'to_upper' is renamed, but is not in the bundle" \
        'functions: [nvl2]' 'rename: {to_upper: shout}'
}

test_broken_yaml() {
    refuses 'that starts on line 3' 'functions: [json, collect'
    refuses 'kiln.yaml:4: YAML is indented with spaces' 'functions:' $'\t- json'
    refuses 'kiln.yaml:3: invalid' $'# caf\xe9 au lait'
    refuses 'kiln.yaml:4: this line has a no-break space' $'# \xc2\xa0' $'prefix:\xc2\xa0a'
    refuses 'Markdown code fence' '```'
    refuses 'kiln.yaml:4: YAML aliases' 'functions: &f [json]' 'exclude: *f'
    refuses 'kiln.yaml:4: a second YAML document' '---' 'name: other'
    refuses 'kiln.yaml:3: a value holds a zero byte' 'prefix: "a\0b"'
    refuses 'nested more than 16 deep' "functions: $(head -c 100000 /dev/zero | tr '\0' '[')"
    echo 'just words' >kiln.yaml
    refused "kiln.yaml:1: expected lines of the form 'key: value'"
}

test_a_missing_or_endless_manifest() {
    fails 'cannot read kiln.yaml: No such file' pack
    fails 'cannot read .: Is a directory' pack -f .
    fails 'larger than the limit' pack -f /dev/zero
    : >kiln.yaml
    refused "kiln.yaml: 'name' is missing"
    echo 'name: team' >kiln.yaml
    refused "kiln.yaml: 'version' is missing"
}

# shellcheck disable=SC2016 # The dollar sign is the point.
test_names_that_would_break_a_path_or_script_are_refused() {
    for bad in '../up' 'a/b' 'a b' 'a;b' 'a--b' 'a..b' 'a$(b)' 'a\nb' "a'b" 'a-' 'é' '' \
        "$(printf 'a%.0s' {1..65})"; do
        printf 'name: "%s"\nversion: 1\n' "$bad" >kiln.yaml
        refused 'kiln.yaml:1: the name'
        printf 'name: team\nversion: "%s"\n' "$bad" >kiln.yaml
        refused 'kiln.yaml:2: the version'
    done
    refuses 'kiln.yaml:3: the prefix' 'prefix: "db.x"'
    refuses 'kiln.yaml:3: the new name' 'rename: {nvl2: "x; DROP TABLE t"}'
    refuses 'kiln.yaml:3: the new name' 'rename: {nvl2: 2nd}'
}

test_manifests_as_people_save_them_give_the_same_bundle() {
    printf 'name: team\nversion: "1.10"\nfunctions: [nvl2, to_upper]\n' >clean
    printf '\xef\xbb\xbfname: team\r\n\r\nversion: 1.10 \r\nfunctions: [nvl2, to_upper]' >windows
    printf -- '---\nName: team\nVERSION: 1.10 # ten\nFunctions:\n- TO_UPPER\n- Nvl2\n---\n' >typed
    printf 'format: 1\nname: team\nversion: 1.10\nfunctions: nvl2, toupper\n' >bare
    printf 'exclude:\nprefix:\nrename:\nbrickhouse_classes: No\n' >>bare
    iconv -t UTF-16 clean >wide
    for form in clean windows typed bare wide; do
        kiln pack -f $form -o $form.out
        cmp clean.out/team-1.10.tar.gz $form.out/team-1.10.tar.gz
    done
    has clean.out/team-1.10/bundle.yaml "version: '1.10'"
}
