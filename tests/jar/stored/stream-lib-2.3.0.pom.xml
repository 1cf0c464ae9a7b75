<?xml version="1.0" encoding="UTF-8"?>
<!-- The stream-lib that Brickhouse declares, which knows only layout 1. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>kiln</groupId>
  <artifactId>stream-lib</artifactId>
  <version>0</version>
  <dependencies>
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
