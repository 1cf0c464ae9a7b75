<?xml version="1.0" encoding="UTF-8"?>
<!-- What Hive needs in order to read s3a:// URLs. Nothing is built from this file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>kiln</groupId>
  <artifactId>s3a</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <!-- It asks for the whole AWS SDK, 300 MB, and uses only the S3 client. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-aws</artifactId>
      <version>3.3.6</version>
      <exclusions>
        <exclusion><groupId>com.amazonaws</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-java-sdk-s3</artifactId>
      <version>1.12.797</version>
    </dependency>
  </dependencies>
</project>
