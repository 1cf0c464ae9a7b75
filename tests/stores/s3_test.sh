#!/usr/bin/env bash
# shellcheck source=tests/stores/support.sh
source "$SUITE/support.sh"

# goes_to URL ADDRESS: only ever a dry run, since these are the real services' names.
goes_to() {
    kiln upload --dry-run team-1.0 "$1"
    has "$ERR" "at $2/team/1.0/"
}

without_keys() {
    unset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY
    mkdir -p .aws
}

signs_in() {
    kiln versions "$S3"
}

test_default_addresses() {
    pack_small
    unset AWS_ENDPOINT_URL AWS_REGION
    goes_to s3://acme/kiln https://acme.s3.us-east-1.amazonaws.com/kiln
    AWS_DEFAULT_REGION=eu-west-2 goes_to s3a://a.b/c https://s3.eu-west-2.amazonaws.com/a.b/c
    AWS_REGION=cn-north-1 goes_to s3n://acme https://acme.s3.cn-north-1.amazonaws.com.cn
    goes_to gs://acme/kiln https://storage.googleapis.com/acme/kiln
    goes_to webhdfs://localhost/apps http://localhost:9870/webhdfs/v1/apps
    goes_to 'swebhdfs://[::1]' 'https://[::1]:9871/webhdfs/v1'
    AWS_REGION=a/b fails 'is not a name such as' upload --dry-run team-1.0 s3://acme
}

test_which_endpoint_setting_wins() {
    pack_small
    unset AWS_ENDPOINT_URL AWS_REGION
    mkdir .aws
    printf '[default]\nregion = us-west-2\n' >.aws/config
    goes_to s3://b https://b.s3.us-west-2.amazonaws.com
    printf 'endpoint_url = http://localhost:1/\n' >>.aws/config
    goes_to s3://b http://localhost:1/b
    printf 'services = own\n[services own]\ns3 =\n  endpoint_url = http://localhost:2\n' >>.aws/config
    printf 'sts =\n  endpoint_url = http://localhost:9\n' >>.aws/config
    goes_to s3://b http://localhost:2/b
    export AWS_ENDPOINT_URL=http://localhost:3
    goes_to s3://b http://localhost:3/b
    AWS_ENDPOINT_URL_S3=http://localhost:4 goes_to s3://b http://localhost:4/b
    for url in localhost:9000 http://user:hunter2@localhost ftp://localhost; do
        AWS_ENDPOINT_URL=$url fails 'must have the form' upload --dry-run team-1.0 s3://b
        lacks "$ERR" hunter2
    done
}

test_the_server_checks_the_signature() {
    pack_small
    AWS_SECRET_ACCESS_KEY=wrong-secret fails SignatureDoesNotMatch upload team-1.0 "$S3"
    has "$ERR" 'the credentials are from the environment'
    lacks "$ERR" wrong-secret
    fails NoSuchBucket upload team-1.0 s3://no-such-bucket
    fails NoSuchBucket versions s3://no-such-bucket
    use_stand_in
    AWS_SECRET_ACCESS_KEY=wrong-secret fails SignatureDoesNotMatch upload team-1.0 "$GOOGLE"
}

test_every_write_carries_its_checksums_and_condition() {
    pack_small
    use_stand_in
    kiln upload team-1.0 "$S3"
    sum=$(sha256sum <team-1.0/team-1.0.jar)
    same "$(count_requests "^PUT .*\.jar .*x-amz-content-sha256=${sum%% *}")" 1
    same "$(count_requests '^PUT .*content-md5=.*if-none-match=\*')" "$(count_requests ^PUT)"
    same "$(count_requests 'x-amz-content-sha256=[0-9a-f]{64}')" "$(count_requests .)"
}

test_a_wrong_region_is_corrected() {
    pack_small
    use_stand_in
    AWS_REGION=ap-south-1 kiln upload team-1.0 "$S3"
    same "$(count_requests /ap-south-1/)" 1
    inject 1 ^GET answer '301 Moved|x-amz-bucket-region: eu-west-1'
    AWS_REGION=ap-south-1 holds "$S3" team-1.0
}

test_session_tokens() {
    pack_small
    curl --silent --fail --aws-sigv4 aws:amz:eu-west-1:sts --user test-key-id:test-secret-key \
        --data 'Action=AssumeRole&Version=2011-06-15' "$MINIO/" >session
    AWS_ACCESS_KEY_ID=$(grep -oP '<AccessKeyId>\K[^<]+' session)
    AWS_SECRET_ACCESS_KEY=$(grep -oP '<SecretAccessKey>\K[^<]+' session)
    token=$(grep -oP '<SessionToken>\K[^<]+' session)
    fails 'the credentials are from' upload team-1.0 "$S3"
    AWS_SESSION_TOKEN=$token kiln upload team-1.0 "$S3"
    AWS_SESSION_TOKEN=$'a\r\nb: c' fails 'holds a line break' versions "$S3"
    AWS_SESSION_TOKEN=$token fails 'needs an HMAC key' versions "$GOOGLE"

    jq -n --arg token "$token" '{Version: 1, AccessKeyId: env.AWS_ACCESS_KEY_ID,
        SecretAccessKey: env.AWS_SECRET_ACCESS_KEY, SessionToken: $token}' >keys.json
    printf '[keys]\naws_access_key_id=%s\naws_secret_access_key=%s\naws_session_token=%s\n' \
        "$AWS_ACCESS_KEY_ID" "$AWS_SECRET_ACCESS_KEY" "$token" >credentials
    printf '[process]\ncredential_process = cat keys.json\n' >>credentials
    without_keys
    export AWS_SHARED_CREDENTIALS_FILE=credentials
    AWS_PROFILE=keys signs_in
    AWS_PROFILE=process signs_in
}

test_which_credentials_win() {
    without_keys
    fails 'found no credentials' versions "$S3"
    HOME=/dev/null fails 'found no credentials' versions "$S3"
    printf '%s\n' '[profile my team]' 'aws_access_key_id = test-key-id' \
        'aws_secret_access_key = old' 'credential_process = false' >.aws/config
    printf '%s\n' '[my team]' 'aws_secret_access_key = test-secret-key' \
        '[default]' 'aws_access_key_id = test-key-id' 'aws_secret_access_key = wrong' >.aws/credentials
    AWS_PROFILE='my team' signs_in
    fails "the credentials are from the AWS profile 'default'" versions "$S3"
    AWS_ACCESS_KEY_ID=test-key-id AWS_SECRET_ACCESS_KEY=$'test-secret-key\r' signs_in
    AWS_ACCESS_KEY_ID=test-key-id fails 'but not AWS_SECRET_ACCESS_KEY' versions "$S3"
    AWS_PROFILE=typo fails "the AWS profile 'typo' is in neither" versions "$S3"
    printf '%s\n' '[profile my team]' 'role_arn = arn:aws:iam::1:role/r' >.aws/config
    AWS_PROFILE='my team' fails 'aws configure export-credentials' versions "$S3"
}

test_profile_files_as_people_save_them() {
    without_keys
    for text in '\xEF\xBB\xBF[default]\r\naws_access_key_id=ID\r\n\r\naws_secret_access_key=KEY\r\n' \
        '; a\n [ default ] # b\n  AWS_ACCESS_KEY_ID\t= ID \n  aws_secret_access_key: KEY # c' \
        '[default]\ns3 =\n  aws_access_key_id = x\naws_access_key_id="ID"\naws_secret_access_key=KEY'; do
        printf %b "$text" | sed 's/\bID/test-key-id/; s/\bKEY/test-secret-key/' >.aws/credentials
        signs_in
    done
    printf '[default]\ntest-secret-key\n' >.aws/credentials
    fails "credentials:2: expected 'key = value'" versions "$S3"
    lacks "$ERR" test-secret-key
    echo '[default]' | iconv --to-code UTF-16 >.aws/credentials
    fails 'save the file as UTF-8' versions "$S3"
}

test_credential_process() {
    without_keys
    echo '{"Version": 1, "AccessKeyId": "test-key-id", "SecretAccessKey": "test-secret-key"}' >'my keys'
    printf '[default]\ncredential_process = echo >>runs; cat "my keys"\n' >.aws/config
    use_stand_in
    inject 1 ^GET answer 400 "$(s3_error ExpiredToken)"
    signs_in
    same "$(wc -l <runs)" 2
    sed -i 's/}//' 'my keys'
    fails 'must print JSON' versions "$S3"
    lacks "$ERR" test-secret-key
    rm 'my keys'
    fails 'ended with status 1' versions "$S3"
}

test_a_store_without_conditional_writes_needs_a_single_writer() {
    pack_rivals
    use_stand_in
    inject 1 if-none-match answer 501 "$(s3_error NotImplemented)"
    inject 99 if-none-match answer 200
    fails 'has no conditional writes' upload first/team-1.0 "$S3"
    fails 'ignores conditions on writes' upload first/team-1.0 "$S3"
    same "$(count_requests '^PUT .*\.claim')" "$(count_requests ^PUT)"
    kiln upload --single-writer first/team-1.0 "$S3"
    fails 'different content' upload --single-writer second/team-1.0 "$S3"
    holds "$S3" first/team-1.0
}

# HDFS's web server has a certificate and no buckets.
test_a_private_certificate_needs_its_authority() {
    AWS_ENDPOINT_URL=https://$(cat "$SERVERS/secure-hdfs/web")
    fails certificate versions "$S3"
    AWS_CA_BUNDLE=$SERVERS/secure-hdfs/certificate.pem fails 'HTTP status 40' versions "$S3"
}
