#!/usr/bin/env bash
# The native libraries in a packed jar.

source_folder=$TESTS/../..

# The plainest processor of each kind, with no optional vector instructions.
declare -A oldest_processor=([x86_64]=qemu64 [aarch64]=cortex-a53)

pack_and_unpack() {
    manifest 'functions: [all, external]'
    kiln pack
    "$JAVA_HOME/bin/jar" xf team-1.0/team-1.0.jar
}

library_for() {
    echo "$PWD"/kiln/*/native/"linux-$1"/libkiln.so
}

once_test_both_libraries_need_only_glibc_2_17_and_export_only_jni() {
    local -A machine=([x86_64]=X86-64 [aarch64]=AArch64)
    pack_and_unpack
    has team-1.0/bundle.yaml "platforms: ['linux-aarch64', 'linux-x86_64']"
    has team-1.0/bundle.yaml "oldest_glibc: '2.17'"
    for cpu in x86_64 aarch64; do
        readelf --wide --file-header --dynamic --dyn-syms "$(library_for $cpu)" >elf
        has elf "${machine[$cpu]}"
        has elf ' malloc@GLIBC_2.'
        same "$(grep -oE '\S+@GLIBC_\S+' elf | grep -vE '_2\.([0-9]|1[0-7])(\.[0-9]+)?$')" ''
        same "$(grep NEEDED elf | grep -vE '\[(lib(c|m|dl|pthread)\.so|ld-linux)')" ''
        same "$(awk '$5 ~ /GLOBAL|WEAK/ && $7 != "UND" { print $8 }' elf | sort | xargs)" \
            'JNI_OnLoad JNI_OnUnload'
    done
}

once_test_a_newer_symbol_fails_the_link_by_name() {
    local program=$PWD/newer
    echo 'long getrandom(); int main(void) { return getrandom(0, 0, 0); }' >newer.c
    if (cd "$BUILD" && $PORTABLE_LINK -o "$program" "$program.c") 2>messages; then
        fail 'getrandom, of glibc 2.25, was linked'
    fi
    has messages "undefined reference to \`getrandom'"
}

# The last digits of libm's results differ between versions of glibc.
shorten_fractions() {
    sed -E 's/(\.[0-9]{9})[0-9]+/\1/g'
}

# on_old_glibc CPU PROGRAM [ARGUMENT...]
on_old_glibc() {
    local -A conda_platform=([x86_64]=linux-64 [aarch64]=linux-aarch64)
    local prefix system
    prefix=$("$source_folder/build-aux/conda-package" "sysroot_${conda_platform[$1]}=2.17")
    system=$prefix/$1-conda-linux-gnu/sysroot
    "qemu-$1" -cpu "${oldest_processor[$1]}" -L "$system" -E "LD_LIBRARY_PATH=$system/lib64" "${@:2}"
}

# probe_on_old_glibc CPU [PLUGIN]
probe_on_old_glibc() {
    local probe=$BUILD/platform-probe
    [[ $1 == "$HOST_CPU" ]] || probe=$BUILD/cross/platform-probe
    on_old_glibc "$1" "$probe" "$(library_for "$1")" "${@:2}" | shorten_fractions
}

once_test_examples_agree_on_real_glibc_2_17_and_the_oldest_processors() {
    pack_and_unpack
    "$BUILD/platform-probe" "$(library_for "$HOST_CPU")" | shorten_fractions >expected
    has expected "'STEPHEN KING'"
    for cpu in x86_64 aarch64; do
        probe_on_old_glibc $cpu >actual
        sed '1s/.*/glibc 2.17/' expected | diff - actual
    done
}

# Its aggregate calls kiln_fail and functions of libm that have later versions.
manifest_of_the_tutorial() {
    # shellcheck disable=SC2016 # These are Markdown's fences.
    sed -n '/^```c$/,/^```$/{/^```/!p}' "$source_folder/docs/writing-functions.md" >own.c
    manifest 'functions: [own]' 'sources: [own.c]' 'oldest_glibc: 2.17' "$@"
}

once_test_the_transform_program_runs_on_real_glibc_2_17_on_both_processors() {
    manifest_of_the_tutorial "compilers: {linux-$OTHER_CPU: $OTHER_CPU-linux-gnu-gcc}"
    kiln pack
    printf 'é\t[2.0]\t2\né\t[2.0]\t8\n' >rows
    for cpu in x86_64 aarch64; do
        on_old_glibc $cpu "team-1.0/transform/linux-$cpu/team-transform" \
            -c 'k string, a array<double>, x double' k a 'geo_mean(x)' <rows >actual
        same "$(cat actual)" $'é\t2.0\t4.0'
    done
}

once_test_a_plugin_runs_on_real_glibc_2_17_on_both_processors() {
    manifest_of_the_tutorial "compilers: {linux-$OTHER_CPU: $OTHER_CPU-linux-gnu-gcc}"
    kiln pack
    has "$ERR" 'own functions are for linux-aarch64 and linux-x86_64 with glibc 2.17 or later'
    "$JAVA_HOME/bin/jar" xf team-1.0/team-1.0.jar
    for cpu in x86_64 aarch64; do
        probe_on_old_glibc $cpu "$PWD"/kiln/*/native/linux-$cpu/libplugin.so >actual
        same "$(grep '^ \|^glibc' actual)" "$(printf '%s\n  ' 'glibc 2.17' "1, 'c'" "2, 'sql'" 4.0 \
            'geo_mean: x must be positive, not 0.0')'***@example.org'"
    done
}

once_test_a_plugin_needs_the_right_compiler_for_each_platform() {
    manifest_of_the_tutorial "platforms: [linux-$OTHER_CPU]"
    fails "asks for linux-$OTHER_CPU, but 'compilers' has no compiler for it" pack
    manifest_of_the_tutorial "compilers: {linux-$OTHER_CPU: cc}"
    fails "is the compiler for linux-$OTHER_CPU, but it makes code for linux-$HOST_CPU" pack
}

once_test_the_cases_pass_in_a_jvm_on_the_other_processor() {
    local system emulator
    pack_and_unpack
    system=$("$source_folder/build-aux/debian-packages" "$OTHER_CPU" \
        openjdk-17-jre-headless libc6 libgcc-s1 libstdc++6 zlib1g)
    emulator=("qemu-$OTHER_CPU" -L "$system" -cpu "${oldest_processor[$OTHER_CPU]}"
        "$system"/usr/lib/jvm/java-17-*/bin/java)
    mkdir -p emulated/bin
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${emulator[*]@Q}" >emulated/bin/java
    chmod +x emulated/bin/java
    JAVA_HOME=$PWD/emulated "$source_folder/tests/jar/java-with-hive" "$BUILD" \
        team-1.0/team-1.0.jar -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
        conformance.RunCases team-1.0/create-functions.hql "$source_folder"/tests/cases/*.jsonl
}
