#!/usr/bin/env bash
# The jar, as a JVM with Hive on its class path sees it.

# Prints a jar's entries, and what Hive would find on the classes named.
inspect() {
    "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -Xverify:all -Dfile.encoding=UTF-8 \
        -Dstdout.encoding=UTF-8 -classpath "$(cat "$BUILD/tests/jar/driver.classpath")" \
        "$TESTS/InspectJar.java" "$@" >inspected
}

bridge_package() {
    grep -aoE 'kiln/bridge_[0-9a-f]+' "$1" | sort -u
}

once_test_classes_extend_the_relocated_bridge() {
    manifest 'functions: [from_json, collect, numeric_range]' 'brickhouse_classes: true'
    kiln pack
    local bridge
    bridge=$(bridge_package team-1.0/team-1.0.jar | tr / .)
    inspect team-1.0/team-1.0.jar kiln.team.{FromJson,Collect,NumericRange} \
        brickhouse.udf.json.FromJsonUDF
    has inspected 'title team, version 1.0'
    has inspected "kiln.team.FromJson extends $bridge.hive.ScalarFunction"
    has inspected "brickhouse.udf.json.FromJsonUDF extends $bridge.hive.ScalarFunction"
    has inspected "kiln.team.Collect extends $bridge.hive.AggregateFunction"
    has inspected "kiln.team.NumericRange extends $bridge.hive.TableFunction"
    has inspected 'from_json: deterministic true, stateful false'
    has inspected '_FUNC_(json string, '
    has inspected '> _FUNC_(3)'
}

once_test_annotations_carry_the_flags_and_any_text() {
    export KILN=$BUILD/kiln-odd-functions
    manifest 'functions: [all, external]'
    sed -i 's/team/a-team-whose-name-is-long-enough-to-wrap-a-line-of-the-manifest/' kiln.yaml
    kiln pack
    local package=kiln.a_team_whose_name_is_long_enough_to_wrap_a_line_of_the_manifest
    inspect ./*/*.jar $package.{Contains,Counter,ReadSecret}
    has inspected 'title a-team-whose-name-is-long-enough-to-wrap-a-line-of-the-manifest, '
    has inspected 'counter: deterministic false, stateful true'
    has inspected 'read_secret: deterministic false, stateful false'
    has inspected 'Finds é, € and 🔥 in a | b.'
    same "$(grep -c '^Finds' inspected)" 1
    has inspected 'Spark has a function of this name.'
    has inspected "> _FUNC_(_FUNC_('it\\'s contains(x)'))"
    has ./*/FUNCTIONS.md '| Finds é, € and 🔥 in a \| b. |'
}

test_nothing_keeps_the_old_package_name() {
    pack_small
    local package
    package=$(bridge_package team-1.0/team-1.0.jar)
    mkdir jar
    (cd jar && "$JAVA_HOME/bin/jar" -xf ../team-1.0/team-1.0.jar)
    same "$(listing jar)" 'META-INF kiln'
    same "$(listing jar/kiln)" "${package#kiln/} team"
    same "$(grep -rlE --include='*.class' 'kiln[./]bridge([^_]|$)' jar)" ''
    for library in jar/"$package"/native/*/libkiln.so; do
        has "$library" "$package/CallSite"
        same "$(wc -c <"$library")" "$(wc -c <"$BUILD/runtime/kiln/bridge/${library#*"$package"/}")"
    done
}

once_test_the_package_follows_the_runtime_and_not_the_manifest() {
    pack_small -o first
    KILN=$BUILD/tests/packager/other.kiln pack_small -o other
    manifest 'functions: [json]'
    kiln pack -o second
    same "$(bridge_package second/*/*.jar)" "$(bridge_package first/*/*.jar)"
    [[ $(bridge_package other/*/*.jar) != "$(bridge_package first/*/*.jar)" ]]
}
