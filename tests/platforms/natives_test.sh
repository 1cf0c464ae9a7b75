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

once_test_examples_agree_on_real_glibc_2_17_and_the_oldest_processors() {
    local -A conda_platform=([x86_64]=linux-64 [aarch64]=linux-aarch64)
    local prefix system probe
    pack_and_unpack
    "$BUILD/platform-probe" "$(library_for "$HOST_CPU")" | shorten_fractions >expected
    has expected "'STEPHEN KING'"
    for cpu in x86_64 aarch64; do
        prefix=$("$source_folder/build-aux/conda-package" "sysroot_${conda_platform[$cpu]}=2.17")
        system=$prefix/$cpu-conda-linux-gnu/sysroot
        probe=$BUILD/platform-probe
        [[ $cpu == "$HOST_CPU" ]] || probe=$BUILD/cross/platform-probe
        "qemu-$cpu" -cpu "${oldest_processor[$cpu]}" -L "$system" -E "LD_LIBRARY_PATH=$system/lib64" \
            "$probe" "$(library_for $cpu)" | shorten_fractions >actual
        sed '1s/.*/glibc 2.17/' expected | diff - actual
    done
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
