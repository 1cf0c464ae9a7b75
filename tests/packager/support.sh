#!/usr/bin/env bash
# What the tests are written with. `kiln` leaves its output in the files $OUT and $ERR.

set -E
trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR

fail() {
    echo "$*" >&2
    exit 1
}

# exits STATUS ARGUMENT...
exits() {
    local status=0
    "$KILN" "${@:2}" >"$OUT" 2>"$ERR" || status=$?
    ((status == $1)) || fail "kiln ${*:2}: exit status $status, not $1: $(cat "$ERR")"
}

kiln() {
    exits 0 "$@"
}

# has FILE TEXT
has() {
    grep -qF -- "$2" "$1" || fail "expected \"$2\" in ${1##*/}: $(head -c 2000 "$1")"
}

lacks() {
    [[ -f $1 ]] || fail "$1 is missing"
    if grep -qF -- "$2" "$1"; then fail "did not expect \"$2\" in ${1##*/}"; fi
}

same() {
    [[ $1 == "$2" ]] || fail "expected \"$2\", got \"$1\""
}

# fails MESSAGE ARGUMENT...: status 1, that message, and no result.
fails() {
    exits 1 "${@:2}"
    has "$ERR" "$1"
    same "$(cat "$OUT")" ''
}

misused() {
    exits 2 "${@:2}"
    has "$ERR" "$1"
    same "$(cat "$OUT")" ''
}

# manifest [LINE...]: the kiln.yaml of team 1.0. Those lines start at line 3.
manifest() {
    printf '%s\n' 'name: team' 'version: 1.0' "$@" >kiln.yaml
}

# Packs a small team-1.0.
pack_small() {
    manifest 'functions: [to_upper, nvl2, collect_max, numeric_range]'
    kiln pack "$@"
}

# A team-1.0 in `first`, and a different one in `second`.
pack_rivals() {
    pack_small -o first
    manifest 'functions: [stripports]'
    kiln pack -o second
}

# The names that a script creates or drops, on one line. Every bundle has kiln_version, so it is
# left out.
names_in() {
    sed -E '/kiln_version/d; s/.* FUNCTION (IF EXISTS )?(\w+).*/\2/' "$1" | xargs
}

# All that is in a folder, hidden or not, on one line.
listing() {
    find "$1" -mindepth 1 -maxdepth 1 -printf '%f\n' | sort | xargs
}

# Makes a bundle's checksums fit its files again.
reseal() {
    local sums
    sums=$(cd "$1" && find . -type f ! -name SHA256SUMS -printf '%P\n' | sort | xargs sha256sum)
    echo "$sums" >"$1/SHA256SUMS"
}

# limited KILOBYTES COMMAND...: runs it where a larger file cannot be written, as on a full disk.
limited() {
    (ulimit -f "$1" && "${@:2}")
}

# Packs team-1.0, and a team-2.0 with other functions.
pack_two_versions() {
    pack_small -o .
    printf '%s\n' 'name: team' 'version: 2.0' 'functions: [stripports]' >second.yaml
    kiln pack -f second.yaml
}

# make_jar JAR CLASS...: only the names of its entries are real.
make_jar() {
    local classes class
    classes=$(mktemp -d -p .)
    for class in "${@:2}"; do install -D /dev/null "$classes/${class//.//}.class"; done
    "$JAVA_HOME/bin/jar" -J-XX:TieredStopAtLevel=1 cfM "$1" -C "$classes" .
    rm -r "$classes"
}
