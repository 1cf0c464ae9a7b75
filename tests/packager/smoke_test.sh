#!/usr/bin/env bash
# What smoke-test.hql calls. tests/engines runs it.

once_test_smoke_calls_each_function_even_in_a_bundle_of_its_own() {
    manifest
    kiln pack
    local functions function
    mapfile -t functions < <(sed -nE "s/.*function: '(\w+)'.*/\1/p" team-1.0/bundle.yaml | sort -u)
    # Its only result is a failure.
    same "$(sed -nE 's/^-- Not called: (\w+), which has no.*/\1/p' team-1.0/smoke-test.hql)" throw_error
    grep '^-- Not called' team-1.0/smoke-test.hql >not-called

    # One of every few keeps this quick.
    for ((i = 0; i < ${#functions[@]}; i += 1 + ${#functions[@]} / 30)); do
        function=${functions[i]}
        if grep -qw "$function" not-called; then continue; fi
        manifest "functions: [$function]" 'prefix: acme_'
        kiln pack
        has team-1.0/smoke-test.hql "*** acme_$function gave"
    done
}

test_every_bundle_has_kiln_version_unless_it_is_excluded() {
    manifest 'functions: [stripports]' 'prefix: acme_'
    kiln pack
    has team-1.0/create-functions.hql ' acme_kiln_version '
    has team-1.0/smoke-test.hql "= 'team 1.0'"
    manifest 'functions: [stripports]' 'prefix: kiln_'
    kiln pack
    has team-1.0/create-functions.hql ' kiln_version '
    manifest 'functions: [stripports]' 'exclude: [kiln_version]'
    kiln pack
    lacks team-1.0/create-functions.hql kiln_version
}
