#!/usr/bin/env bash
# shellcheck source=tests/stores/support.sh
source "$SUITE/support.sh"

# A cluster's settings for MinIO. With one provider named, S3A looks nowhere else for credentials.
write_core_site() {
    echo '<configuration>'
    printf '<property><name>fs.s3a.%s</name><value>%s</value></property>\n' \
        endpoint "$MINIO" endpoint.region "$AWS_REGION" path.style.access true \
        aws.credentials.provider org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider \
        access.key "$AWS_ACCESS_KEY_ID" secret.key "$AWS_SECRET_ACCESS_KEY"
    echo '</configuration>'
}

once_test_hive_adds_the_jar_from_s3_and_from_hdfs() {
    printf 'name: near\nversion: 1\nfunctions: [to_upper]\n' >near.yaml
    printf 'name: far\nversion: 2\nfunctions: [numeric_range]\n' >far.yaml
    kiln pack -f near.yaml
    kiln pack -f far.yaml
    kiln upload near-1 "$HDFS"
    kiln upload far-2 "$S3"
    rm -r near-1* far-2*
    {
        echo "ADD JAR hdfs://$(cat "$SERVERS/hdfs/rpc")/open/$FOLDER/near/1/near-1.jar;"
        direct GET "$HDFS/near/1/create-functions.hql"
        echo "ADD JAR s3a://bucket/$FOLDER/far/2/far-2.jar;"
        direct GET "$S3/far/2/create-functions.hql"
    } >start.hql
    echo "SELECT max(to_upper(concat('n', n))) FROM (SELECT numeric_range(3) AS n) numbers;" >query.hql

    mkdir settings
    write_core_site >settings/core-site.xml
    unset HADOOP_USER_NAME
    AWS_EC2_METADATA_DISABLED=true \
        EXTRA_CLASSPATH=$PWD/settings:$(cat "$BUILD/tests/stores/s3a/classpath") \
        "$SUITE/../engines/run-sql" hive start.hql query.hql >result
    same "$(sed -n 2p result)" N2
}
