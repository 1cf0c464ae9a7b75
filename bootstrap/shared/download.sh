    set -euo pipefail
    umask 022
    # KILN_ROOT moves every path, for a trial run.
    root=${KILN_ROOT-}
    folder=$root/opt/kiln/bundles/{{name}}/{{version}}
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT

    as_root() {
        if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
    }

    # put FILE DESTINATION: a reader sees the old file or the new one, never a part.
    put() {
        as_root install -D -m 644 "$1" "$2.new"
        if [[ -e $2 ]]; then
            as_root chown --reference="$2" "$2.new"
            as_root chmod --reference="$2" "$2.new"
        fi
        as_root mv -f "$2.new" "$2"
    }

    # download URL SHA256
    download() {
        {{copy}} "$1" "$work/${1##*/}"
        if [[ $(sha256sum <"$work/${1##*/}") != "$2  -" ]]; then
            echo "kiln: $1 does not match its checksum, so nothing was installed" >&2
            exit 1
        fi
    }

    {{downloads}}
    for jar in "$work"/*.jar; do put "$jar" "$folder/${jar##*/}"; done
