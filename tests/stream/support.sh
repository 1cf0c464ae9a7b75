#!/usr/bin/env bash
# INPUT and OUTPUT are as printf's %b reads them. Input comes through a pipe, as an engine's does.

# gives INPUT OUTPUT ARGUMENT...
gives() {
    kiln transform "${@:3}" < <(printf '%b' "$1")
    cmp "$OUT" <(printf '%b' "$2") || fail "expected $2, got $(cat -A "$OUT")"
}

# refuses INPUT MESSAGE ARGUMENT...
refuses() {
    exits 1 transform "${@:3}" < <(printf '%b' "$1")
    has "$ERR" "$2"
}

# misplanned MESSAGE ARGUMENT...
misplanned() {
    misused "$1" transform "${@:2}" </dev/null
}
