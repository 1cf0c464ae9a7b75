#!/usr/bin/env bash
# The man page and the completion, which both follow the table of commands.

all_commands() {
    "$KILN" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p'
}

options_of() {
    "$KILN" "$1" --help | sed -nE 's/^  (-.,|   ) (--[a-z-]+) .*/\2/p'
}

test_the_man_page_has_every_command_option_and_example() {
    kiln --man-page
    groff -man -ww -Tascii -P-cbou -rLL=300n "$OUT" >page 2>warnings
    same "$(cat warnings)" ''
    has page "kiln eval 'collect(x)' --over '3, 7'"
    for command in $(all_commands); do
        kiln "$command" --help
        has page "$(sed -n 's/^Usage: //p' "$OUT")"
        for option in $(options_of "$command"); do
            has page "$option"
        done
        sed -n '/^Examples:/,$s/^  //p' "$OUT" | while read -r example; do
            has page "$example"
        done
    done
}

# completions WORD...: what bash offers for the last word after `kiln`.
completions() {
    COMP_WORDS=(kiln "$@")
    COMP_CWORD=$#
    _kiln
    echo "${COMPREPLY[*]}"
}

test_completion() {
    kiln --bash-completion
    # shellcheck source=/dev/null
    source "$OUT"
    complete -p kiln | grep -qF -- '-o default -F _kiln'
    for command in $(all_commands); do
        [[ " $(completions "$command") " == *" $command "* ]]
        same "$(completions "$command" --)" "$(options_of "$command" | paste -sd " ")"
    done
    same "$(completions help pa)" pack
    same "$(completions bootstrap --scheme s3 emr-)" emr-serverless
    same "$(completions describe numeric_r)" numeric_range
    same "$(completions describe nvl2 '')" ''
    same "$(completions list --json json aggreg)" aggregate
    same "$(completions pack -f '')" ''
}
