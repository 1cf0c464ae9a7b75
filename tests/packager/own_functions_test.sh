#!/usr/bin/env bash
# The manifest's `sources`. tests/engines has the same functions inside engines.

# own BODY [PRELUDE]: f.c, where f(1) should give 2.
own() {
    cat >f.c <<END
#include "kiln.h"
${2-}
static kiln_status f(kiln_call *call, const kiln_value *arg) {
    int64_t n = arg[0].integer;
    $1;
    return kiln_return(call, kiln_integer(n + 1));
}
const kiln_function kiln_fn_f = {
    .name = "f", .doc = "Adds one.",
    .forms = {{"(n int) -> int", .scalar = f}},
    .examples = {{"f(1)", .gives = "2"}},
};
END
}

own_manifest() {
    manifest 'functions: [to_upper]' 'sources: [f.c]' "$@"
}

# Prints the path of the packed plug-in for a processor.
unpacked_plugin() {
    "$JAVA_HOME/bin/jar" -J-XX:TieredStopAtLevel=1 xf team-1.0/team-1.0.jar
    echo kiln/bridge_*/native/linux-"$1"/libplugin.so
}

test_own_functions_are_packed_like_the_librarys() {
    own ''
    own_manifest 'prefix: my_'
    kiln pack
    has "$ERR" "Its own functions are for linux-$(uname -m) with glibc 2."
    has team-1.0/bundle.yaml "own_functions: {platforms: ['linux-$(uname -m)'], oldest_glibc: '2."
    has team-1.0/create-functions.hql "my_f AS 'kiln.team.F'"
    has team-1.0/FUNCTIONS.md '> my_f(1)'
    kiln describe -f kiln.yaml f
    has "$OUT" 'f(n int) -> int'
    kiln list -f kiln.yaml own
    same "$(cat "$OUT")" 'f  own  scalar     Adds one.'
    kiln eval -f kiln.yaml 'array(f(f(1)), 7)'
    same "$(cat "$OUT")" '[3, 7]'
    fails 'no function' describe f
}

test_own_function_replaces_the_librarys_of_that_name() {
    kiln new to_upper
    kiln eval -f kiln.yaml "to_upper('a')"
    same "$(cat "$OUT")" "'Hello, a'"
    kiln pack
    has "$ERR" "Kiln's to_upper is left out"
    same "$(grep -c '^## to_upper$' to_upper-0.1.0/FUNCTIONS.md)" 1
    has to_upper-0.1.0/FUNCTIONS.md 'Greets'
}

once_test_own_examples_that_go_wrong_are_named_and_nothing_is_packed() {
    own_manifest
    own 'n++'
    fails 'f: the example f(1) should give 2, but gives 3' pack
    own 'if (n) return kiln_fail(call, "no %d %s %.1f", 1, "two", 3.0)'
    fails 'f(1) should give 2, but fails with f: no 1 two 3.0' pack
    own '*(volatile int *)(n - 1) = 0'
    fails 'the example f(1) crashes (Segmentation fault)' pack
    own 'puts("noise"); exit(0)' $'#include <stdio.h>\n#include <stdlib.h>'
    fails 'the example f(1) ends the process (exit status 0)' pack
    own 'for (;;) {}'
    fails 'the example f(1) does not finish in 1 second' pack --time-limit 1
    misused '1 to 86400 seconds' pack --time-limit 0
    own '' '__attribute__((constructor)) static void early(void) { __builtin_abort(); }'
    fails 'cannot load the plug-in made from the sources: crashes (Aborted)' pack
    same "$(listing .)" 'f.c kiln.yaml'
}

test_own_aggregate_with_a_wrong_merge_is_refused() {
    kiln new total --aggregate
    sed -i 's/call->group.value.integer + arg\[0\].integer/arg[0].integer/' total.c
    fails "should give 8, but gives 5 when its rows come from several tasks" pack
}

# refused EDIT MESSAGE: after that edit to f.c.
refused() {
    own ''
    sed -i "$1" f.c
    TMPDIR=$PWD fails "$2" pack
    same "$(listing .)" 'f.c kiln.yaml'
}

test_own_faulty_sources_are_explained() {
    own_manifest
    refused 's/int64_t n/int64_t/' "could not compile 'f.c'"
    has "$ERR" 'f.c:4:'
    refused 's/^const/static const/' 'the sources define no function'
    refused 's/n + 1/absent()/; 1a int absent(void);' "undefined reference to \`absent'"
    refused 's/.name = "f", //' "has no \`name\`"
    refused 's/"f"/"F f"/' 'a name is small letters'
    refused 's/.doc = .*//' "the function 'f': it needs a \`doc\`"
    refused '/.examples/d' "at least one of \`examples\`"
    refused 's/, .scalar = f//' "needs one of \`scalar\`"
    refused 's/(n int)/(n integral)/' integral
    refused 's/, .gives = "2"//' "needs either \`gives\` or \`fails\`"

    own ''
    sed 's/kiln_fn_f/kiln_fn_g/' f.c >g.c
    manifest 'sources: [f.c, g.c]'
    fails 'two functions are named f' pack
    manifest 'sources: [f.c, ./f.c]'
    fails "kiln.yaml:3: './f.c' is listed twice" pack
    manifest 'sources: [h.c]'
    fails "kiln.yaml:3: cannot read 'h.c': No such file" pack
}

test_own_sources_get_cc_and_cflags() {
    own 'n += EXTRA + sizeof WORDS - 4'
    own_manifest
    CC='env cc -DEXTRA=0' CFLAGS="-DWORDS='\"a b\"'" kiln pack
    CC=no-such-cc fails "cannot run 'no-such-cc', the C compiler for linux-" pack
    # shellcheck disable=SC2016 # It must stay text.
    CFLAGS='$(touch ran)' fails 'CFLAGS must be words' pack
    [[ ! -e ran ]]
}

test_own_sources_take_common_compiler_options() {
    own 'volatile double least = 5e-324, one = 1; n *= least * one != 0'
    own_manifest
    CFLAGS='-Ofast -flto -fvisibility=hidden -std=c11 -Wextra -Wpedantic -Werror' kiln pack
    CFLAGS='-O0 -g -fstack-protector-all -ffunction-sections -Wl,--gc-sections' kiln pack
}

test_own_sources_cannot_have_another_layout_or_header() {
    own ''
    own_manifest
    CFLAGS=-fshort-enums fails 'lays out kiln_status differently' pack
    CFLAGS=-fpack-struct fails 'differently from Kiln' pack
    sed -i '1i #pragma pack(1)' f.c
    printf '#ifndef KILN_H\n#error a stale copy\n#endif\n' >kiln.h
    kiln pack
}

test_own_plugin_for_another_table_is_refused() {
    own ''
    own_manifest
    cat >other-cc <<'END'
#!/bin/sh
for word; do
    case $word in */entry.c) sed -i -E 's/\{"[0-9a-f]{16}"/{"another"/' "$word" ;; esac
done
exec cc "$@"
END
    chmod +x other-cc
    CC=./other-cc fails 'compiled against another kiln.h' pack
}

test_own_paths_and_names_stay_text() {
    own ''
    # shellcheck disable=SC2016 # It must stay text.
    local odd='-o $(touch ran); `touch ran`.c'
    mv -- f.c "$odd"
    echo 'int unused;' >@options.c
    manifest "sources: ['$odd', '@options.c']"
    mkdir 'a,b c'
    TMPDIR='a,b c' kiln pack
    manifest "sources: ['$odd']" "libraries: ['z; touch ran']"
    fails 'cannot find -lz; touch ran' pack
    manifest "sources: ['$odd']" "libraries: [-Wl]"
    fails "'-Wl' is not a library" pack
    manifest "sources: ['$odd']" "compilers: {linux-$(uname -m): touch ran}"
    CC='' fails "cannot run 'touch ran'" pack
    [[ ! -e ran ]]
}

test_own_libraries_are_linked_and_shared_ones_reported() {
    own 'n += zero() + crc32(0, NULL, 0)' $'#include <zlib.h>\nint zero(void);'
    mkdir vendor
    echo 'int zero(void) { return 0; }' | cc -fPIC -c -x c -o zero.o -
    ar crs vendor/libzero.a zero.o
    own_manifest 'libraries: [vendor/libzero.a, z]'
    kiln pack
    has "$ERR" 'They need libz.so.1 on every node.'
    has team-1.0/bundle.yaml "libraries: ['libz.so.1']"
    own_manifest 'libraries: [vendor/libzero.a, libz.a]'
    kiln pack
    has team-1.0/bundle.yaml 'libraries: []'
}

test_own_functions_pack_to_the_same_bytes_from_any_folder() {
    mkdir first
    (cd first && own 'n += strchr(__TIME__ __FILE__, arg[0].integer) != NULL' && own_manifest)
    cp -R first second
    CFLAGS=-g kiln pack -f first/kiln.yaml -o first
    sleep 1
    (cd second && CFLAGS=-g kiln pack)
    diff -r first second
}

test_own_functions_must_reach_what_the_manifest_asks_for() {
    own 'char byte; n += getrandom(&byte, 1, 0) - 1' '#include <sys/random.h>'
    own_manifest 'oldest_glibc: 2.17'
    fails "'oldest_glibc' asks for 2.17, but the sources need glibc 2.25 (for getrandom)" pack
    own_manifest 'oldest_glibc: new'
    fails 'must be a version such as 2.17' pack
    own_manifest 'platforms: [linux-sparc]'
    fails "not for 'linux-sparc'" pack
    own_manifest 'compilers: {linux-sparc: cc}'
    fails "not for 'linux-sparc'" pack
    same "$(listing .)" 'f.c kiln.yaml'
    own_manifest 'oldest_glibc: 2.25' "platforms: linux-$(uname -m)"
    kiln pack
    has "$ERR" 'with glibc 2.25 or later'
}

# The functions that the compiler finds in a header, other than those defined there.
declared_in() {
    echo "#include <$1>" |
        gcc -D_GNU_SOURCE -I"$TESTS/../../functions" -aux-info declared -fsyntax-only -x c -
    sed -nE '/:NC \*\/ extern /s/^[^(]*[ *](\w+) \(.*/\1/p' declared | sort -u
}

once_test_own_code_with_all_of_kiln_string_and_math_needs_only_old_glibc() {
    local old kilns systems
    old=$(readelf -W --dyn-syms "$(cc -print-file-name=libc.so.6)" "$(cc -print-file-name=libm.so.6)" |
        sed -nE 's/.* (\w+)@+GLIBC_2\.([0-9]|1[0-7])(\.[0-9]+)?$/\1/p' | sort -u)
    kilns=$(declared_in kiln.h | grep ^kiln_)
    systems=$({ declared_in string.h && declared_in math.h; } | grep -Fx "$old")
    [[ $kilns == *kiln_fail* && $systems == *memcpy* && $systems == *pow* ]]
    own 'volatile double x = 3; n *= pow(x, 2) == 9 && hypot(x, 4) == 5 && isnan(log(-x))' \
        "#include <math.h>
        __attribute__((used, retain)) void *all[] = {$(echo "$kilns" "$systems" | xargs | tr ' ' ,)};"
    own_manifest
    kiln pack
    local newest
    newest=$(readelf --version-info "$(unpacked_plugin "$(uname -m)")" |
        grep -oP 'Name: GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
    same "$(printf '%s\n' "$newest" 2.17 | sort -V | tail -n 1)" 2.17
    has team-1.0/bundle.yaml "oldest_glibc: '$newest', libraries: []"
}
