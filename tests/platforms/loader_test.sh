#!/usr/bin/env bash
# What the bridge says when it cannot load the native library.

# Packs, and sets `java`, to which options and then `load` are added.
prepare() {
    pack_small
    java=("$TESTS/../jar/java-with-hive" "$BUILD" "$PWD/team-1.0/team-1.0.jar"
        -XX:TieredStopAtLevel=1)
    load=("$TESTS/../platforms/LoadFunction.java" kiln.team.ToUpper)
}

fails_to_load() {
    if "$@" "${load[@]}" >"$OUT" 2>"$ERR"; then fail 'the library was loaded'; fi
}

loads() {
    same "$("$@" "${load[@]}")" string
}

once_test_an_unsupported_platform_is_explained() {
    prepare
    fails_to_load "${java[@]}" -Dos.arch=ppc64le
    has "$ERR" 'to_upper: this jar has no native library for linux-ppc64le'
    has "$ERR" 'looked for native/linux-ppc64le/libkiln.so'
    has "$ERR" 'run on Linux, with a bundle that lists this platform in its bundle.yaml'
}

# Runs a command in the folder `noexec`, which is mounted so in that command's own namespace.
on_noexec() {
    unshare --map-root-user --mount \
        bash -c 'mount -t tmpfs -o noexec tmpfs noexec && cd noexec && exec "$@"' - "$@"
}

once_test_a_noexec_temporary_folder_is_explained_and_the_advice_works() {
    prepare
    mkdir noexec usable
    java+=("-Djava.io.tmpdir=$PWD/noexec")
    fails_to_load on_noexec "${java[@]}" "-Dkiln.tmpdir=$PWD/absent"
    has "$ERR" "Tried $PWD/absent: java.nio.file.NoSuchFileException"
    has "$ERR" "Tried $PWD/noexec: java.lang.UnsatisfiedLinkError"
    has "$ERR" 'set the system property kiln.tmpdir or the environment variable KILN_TMPDIR'
    loads on_noexec "${java[@]}" "-Dkiln.tmpdir=$PWD/usable"
    loads on_noexec env "KILN_TMPDIR=$PWD/usable" "${java[@]}"
    same "$(listing usable)" ''
}
