<?xml version="1.0" encoding="UTF-8"?>
<!-- The benchmark's peer, unless BRICKHOUSE_JAR names one. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>kiln</groupId>
  <artifactId>brickhouse</artifactId>
  <version>0</version>
  <dependencies>
    <dependency>
      <groupId>com.klout</groupId>
      <artifactId>brickhouse</artifactId>
      <version>0.8.2</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.clearspring.analytics</groupId>
      <artifactId>stream</artifactId>
      <version>2.3.0</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
