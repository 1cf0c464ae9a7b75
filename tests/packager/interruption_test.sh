#!/usr/bin/env bash
# strace stops `kiln` at the system calls that change the disk, in turn: by killing it, and by
# saying that the disk is full. The sanitizers do not run under strace.

CHANGES='?mkdir,mkdirat,write,fsync,?rename,?renameat,renameat2'

# The calls in a trace that succeeded, each as its name and its number among those of that name.
# Those in the middle treat one file after another alike, so they are tried only with EVERY_STEP=1.
steps_in() {
    awk -F '(' -v every="${EVERY_STEP-}" '
        NF > 1 { number = ++seen[$1] }
        NF > 1 && !/ = -1 / { steps[$1, ++count[$1]] = number }
        END {
            for (call in count)
                for (i = 1; i <= count[call]; i++)
                    if (every || i <= 2 || i > count[call] - 3) print call, steps[call, i]
        }' "$1"
}

# at_each_step FAULT CHECK ARGUMENT...: starts each time from a copy of `before` in `out`. CHECK
# judges what is left, and then the same command must be able to finish the job.
at_each_step() {
    local steps step call status
    mapfile -t steps < <(steps_in whole-trace)
    ((${#steps[@]} > 10)) || fail "only ${#steps[@]} steps were found"
    for step in "${steps[@]}"; do
        call=${step% *}
        rm -rf out && cp -R before out
        status=0
        { strace -o trace -e "trace=$call" -e "inject=$call:$1:when=${step#* }" \
            "$KILN" "${@:3}"; } >"$OUT" 2>"$ERR" || status=$?
        echo "$1 at $step: status $status"
        grep -qE 'INJECTED|killed by' trace
        "$2" "$status"
        kiln "${@:3}"
        is_as after .
    done
}

# is_as FOLDER PATH: PATH in `out` is just as in FOLDER.
is_as() {
    diff -r --exclude='.kiln-*' "$1/$2" "out/$2" >/dev/null
}

# record ARGUMENT...: `out` becomes `before`, and what the command makes of it `after`.
record() {
    cp -R out before
    strace -o whole-trace -e "trace=$CHANGES" "$KILN" "$@"
    mv out after
}

is_either_bundle() {
    local path
    for path in team-1.0 team-1.0.tar.gz; do
        is_as before $path || is_as after $path || fail "$path is neither the old nor the new"
    done
}

is_one_bundle_and_tidy() {
    # Only the report of a finished job can fail after it.
    diff -r after out >/dev/null || { (($1 != 0)) && diff -r before out; }
}

once_test_an_interrupted_pack_leaves_a_whole_bundle() {
    pack_small -o out
    manifest 'functions: [stripports]'
    record pack -o out
    at_each_step signal=KILL is_either_bundle pack -o out
    at_each_step error=ENOSPC is_one_bundle_and_tidy pack -o out
}

is_installed_whole_or_not_at_all() {
    is_as before team-1.0
    [[ ! -e out/team-2.0 && $1 != 0 ]] || is_as after team-2.0
}

once_test_an_interrupted_install_is_whole_or_absent() {
    pack_two_versions
    kiln install team-1.0 out
    record install team-2.0 out
    at_each_step signal=KILL is_installed_whole_or_not_at_all install team-2.0 out
    at_each_step error=ENOSPC is_installed_whole_or_not_at_all install team-2.0 out
}

# A version is published once its checksums are there.
is_published_whole_or_not_at_all() {
    is_as before team/1.0
    [[ ! -e out/team/2.0/SHA256SUMS && $1 != 0 ]] || is_as after team/2.0
}

once_test_an_interrupted_upload_is_whole_or_unpublished() {
    pack_two_versions
    kiln upload team-1.0 out
    record upload team-2.0 out
    at_each_step signal=KILL is_published_whole_or_not_at_all upload team-2.0 out
    at_each_step error=ENOSPC is_published_whole_or_not_at_all upload team-2.0 out
}
