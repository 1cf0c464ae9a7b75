<?xml version="1.0" encoding="UTF-8"?>
<!-- The class path of Hive 2. Nothing is built from this file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>kiln</groupId>
    <artifactId>mapreduce-engine</artifactId>
    <version>0</version>
    <relativePath>../mapreduce/parent.pom.xml</relativePath>
  </parent>
  <artifactId>hive2-engine</artifactId>
  <packaging>pom</packaging>

  <properties>
    <hive.version>2.3.9</hive.version>
    <hadoop.version>2.7.7</hadoop.version>
  </properties>
</project>
