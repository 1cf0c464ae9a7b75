#!/usr/bin/env bash
# The manifest's `jars`.

test_team_jars_travel_with_the_bundle() {
    mkdir -p project/lib
    make_jar project/lib/legacy.jar com.example.Score
    make_jar serde.jar com.example.SerDe
    (cd project && manifest 'functions: [stripports]' 'jars:' '  - path: lib/legacy.jar' \
        '    functions: {Score: com.example.Score, concat: com.example.Score}' '  - ../serde.jar')
    kiln pack -f project/kiln.yaml
    same "$(names_in team-1.0/create-functions.hql)" 'kiln_concat score stripports'
    has team-1.0/create-functions.hql "score AS 'com.example.Score'"
    has team-1.0/FUNCTIONS.md '## score'

    kiln upload team-1.0.tar.gz store
    cmp store/team/1.0/jars/team-1.0-legacy.jar project/lib/legacy.jar
    for platform in qubole qubole-node emr emr-serverless dataproc cloudera hiverc beeline spark \
        permanent; do
        kiln bootstrap "$platform" team-1.0 s3://acme
        has "$OUT" ://acme/team/1.0/jars/team-1.0-legacy.jar
        has "$OUT" ://acme/team/1.0/jars/team-1.0-serde.jar
    done
}

# refuses_jars MESSAGE JARS
refuses_jars() {
    manifest 'functions: [stripports]' "jars: [$2]"
    fails "$1" pack
}

test_team_jars_are_checked() {
    make_jar a.jar x.A x.B
    mkdir other
    cp a.jar other/a.jar
    cp a.jar b.jar
    cp a.jar 'a b.jar'
    head -c 100 a.jar >cut.jar
    refuses_jars 'kiln.yaml:4: a.jar has no class x.C' '{path: a.jar, functions: {f: x.C}}'
    refuses_jars 'x.A is in both a.jar and b.jar' '{path: a.jar, functions: {f: x.A}}, b.jar'
    refuses_jars "stripports and x.A would both be registered as 'stripports'" \
        '{path: a.jar, functions: {stripports: x.A}}'
    refuses_jars "x.A and x.B would both be registered as 'f'" \
        '{path: a.jar, functions: {f: x.A}}, {path: b.jar, functions: {F: x.B}}'
    refuses_jars 'is not the name of a Java class' "{path: a.jar, functions: {f: x.A';}}"
    refuses_jars 'two jars are named a.jar' 'a.jar, other/a.jar'
    refuses_jars 'must be ASCII letters and digits' 'a b.jar'
    refuses_jars 'cannot read cut.jar as a jar' cut.jar
    refuses_jars 'cannot read none.jar' none.jar
    refuses_jars "unknown key 'function'" '{path: a.jar, function: {f: x.A}}'
}
