#!/usr/bin/env bash
# shellcheck source=tests/stores/support.sh
source "$SUITE/support.sh"

publishes_once() {
    kiln upload first/team-1.0.tar.gz "$1"
    same "$(cat "$OUT")" "$1/team/1.0"
    same "$(cat "$ERR")" 'Published team 1.0.'
    kiln upload first/team-1.0 "$1/"
    has "$ERR" 'already published, with the same content'
    fails 'already published with different content' upload second/team-1.0 "$1"
    holds "$1" first/team-1.0
}

test_a_version_is_published_once_and_never_changes() {
    pack_rivals
    in_every_store publishes_once
}

test_another_client_reads_the_same_bytes_from_an_odd_path() {
    pack_small
    for root in "$S3" "$HDFS"; do
        kiln upload team-1.0 "$root/a+b=c é&d;e"
        holds "$root/a+b=c é&d;e" team-1.0
        while read -r _ path; do
            direct GET "$root/a%2Bb%3Dc%20%C3%A9%26d%3Be/team/1.0/$path" | cmp - "team-1.0/$path"
        done <team-1.0/SHA256SUMS
    done
}

test_a_large_file_arrives_whole() {
    pack_small
    head -c 20M /dev/urandom >team-1.0/large.jar
    reseal team-1.0
    for root in "$S3" "$HDFS"; do
        kiln upload team-1.0 "$root"
        direct GET "$root/team/1.0/large.jar" | cmp - team-1.0/large.jar
    done
}

has_one_winner() {
    local round rival
    for round in 1 2 3; do
        rm -f winners refusals
        for rival in first second first second; do
            ("$KILN" upload $rival/team-1.0 "$1/$round" 2>>refusals && echo $rival >>winners) &
        done
        wait
        same "$(wc -l <winners) $(sort -u winners | wc -l)" '2 1'
        same "$(grep -c 'different content' refusals)" 2
        holds "$1/$round" "$(sort -u winners)/team-1.0"
    done
}

test_of_racing_uploads_only_the_same_bytes_win() {
    pack_rivals
    in_every_store has_one_winner
}

# The stand-in hides the winner's files from the loser, as if both had looked at the same moment.
test_the_store_itself_refuses_the_loser_of_a_race() {
    pack_rivals
    use_stand_in
    for root in "$S3" "$GOOGLE" "$FAULTY_HDFS"; do
        kiln upload first/team-1.0 "$root"
        missing=$(s3_error NoSuchKey)
        [[ $root != "$FAULTY_HDFS" ]] || missing=$(hdfs_error FileNotFoundException)
        inject 2 '^GET .*/(SHA256SUMS|\.claim)' answer 404 "$missing"
        fails 'has already begun' upload second/team-1.0 "$root"
        holds "$root" first/team-1.0
    done
}

test_an_interrupted_upload_is_unpublished_until_it_is_run_again() {
    pack_rivals
    use_stand_in
    for root in "$S3" "$GOOGLE" "$FAULTY_HDFS"; do
        inject 1 '^PUT .*team-1.0.jar' cut
        fails 'gave up after attempt 1' upload --retries 0 first/team-1.0 "$root"
        kiln versions "$root"
        same "$(cat "$OUT")" ''
        has "$ERR" 'The upload of team 1.0 has not finished.'
        fails 'has not finished; run it again' verify "$root/team/1.0"
        fails 'has already begun' upload second/team-1.0 "$root"

        : >"$REQUESTS"
        kiln upload first/team-1.0 "$root"
        same "$(count_requests '^PUT .*(bundle.yaml|\.hql)')" 0
        [[ $(grep '^PUT' "$REQUESTS" | tail -n 1) == *SHA256SUMS* ]] || fail 'SHA256SUMS is not last'
        holds "$root" first/team-1.0
    done
}

lists_versions() {
    kiln versions --json "$1"
    same "$(cat "$OUT")" '[]'
    has "$ERR" 'Nothing is published'
    for title in "${titles[@]}"; do
        kiln upload "$title" "$1"
    done
    kiln versions "$1"
    same "$(awk '{ print $1, $2 }' "$OUT" | xargs)" 'ads 3 team 1.9 team 1.10 team 2.0-rc1 team 2.0'
    kiln versions --json "$1" ads
    same "$(jq -r '.[] | .name, .version, .url, .sha256' "$OUT" | xargs) -" \
        "ads 3 $1/ads/3 $(sha256sum <ads-3/SHA256SUMS | xargs)"
}

test_versions_lists_what_is_published_in_order() {
    titles=(team-2.0 team-1.10 ads-3 team-2.0-rc1 team-1.9)
    for title in "${titles[@]}"; do
        printf 'name: %s\nversion: %s\nfunctions: [nvl2]\n' "${title%%-*}" "${title#*-}" >kiln.yaml
        kiln pack
    done
    in_every_store lists_versions
}

test_versions_passes_over_what_is_not_a_bundle() {
    pack_small
    kiln upload team-1.0 'a "store"'
    mkdir -p 'a "store"'/{team/notes,other/1.0}
    touch 'a "store"'/{README,team/README,other/1.0/SHA256SUMS}
    kiln versions --json 'a "store"'
    same "$(jq -r '.[].url' "$OUT")" "file://$PWD/a \"store\"/team/1.0"
}

test_verify_finds_changed_missing_and_added_files() {
    pack_small
    for root in "$S3" "$HDFS"; do
        kiln upload team-1.0 "$root"
        fails 'nothing is published at' verify "$root"
        direct PUT "$root/team/1.0/scripts/extra.hql" --data x
        fails "'scripts/extra.hql' is not listed" verify "$root/team/1.0"
        direct DELETE "$root/team/1.0/scripts/extra.hql"
        direct PUT "$root/team/1.0/team-1.0.jar" --data x
        fails 'team-1.0.jar does not match its checksum' verify --json "$root/team/1.0"
        fails 'team-1.0.jar is already there with different content' upload team-1.0 "$root"
        direct DELETE "$root/team/1.0/team-1.0.jar"
        fails 'team-1.0.jar is missing' verify "$root/team/1.0"
        kiln upload team-1.0 "$root"
        holds "$root" team-1.0
    done
}

test_verify_checks_a_local_bundle() {
    pack_small
    kiln verify team-1.0.tar.gz
    has "$OUT" "team 1.0 is whole: $(wc -l <team-1.0/SHA256SUMS) files"
    kiln verify --json team-1.0
    jq -r '.files[] | "\(.sha256)  team-1.0/\(.path)"' "$OUT" | sha256sum --check --quiet
    echo >>team-1.0/team-1.0.jar
    fails 'does not match its checksum' verify team-1.0
}

test_a_dry_run_contacts_nothing_and_runs_nothing() {
    pack_small
    use_stand_in
    unset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY
    printf '[default]\ncredential_process = touch ran\n' >config
    for root in "$S3" "$FAULTY_HDFS" "file://$PWD/store"; do
        AWS_CONFIG_FILE=config kiln upload --dry-run team-1.0 "$root"
        has "$OUT" " $(wc -c <team-1.0/team-1.0.jar)  $root/team/1.0/team-1.0.jar"
    done
    same "$(cat "$REQUESTS")" ''
    same "$(listing .)" 'config kiln.yaml team-1.0 team-1.0.tar.gz'
}

test_progress_shows_on_a_terminal() {
    pack_small
    script --quiet --return --command "$KILN upload team-1.0 $S3" screen </dev/null >/dev/null
    has screen 'team-1.0.jar 100%'
    has screen 'team-1.0.jar: uploaded'
}

test_wrong_usage() {
    pack_small
    misused 'write webhdfs://NAMENODE:9870/apps' upload -n team-1.0 hdfs://localhost:8020/apps
    misused 's3://BUCKET/FOLDER' upload -n team-1.0 s3://localhost:9000/bucket
    misused 'HADOOP_USER_NAME' upload -n team-1.0 webhdfs://alice@localhost/apps
    misused "'..'" upload -n team-1.0 s3://bucket/a/../b
    misused 'from 1 to 3600' upload -n --timeout 0 team-1.0 "$S3"
    misused 'from 0 to 100' versions --retries many "$S3"
}
