<?xml version="1.0" encoding="UTF-8"?>
<!-- The class path of Hive 3. Nothing is built from this file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>kiln</groupId>
    <artifactId>mapreduce-engine</artifactId>
    <version>0</version>
    <relativePath>../mapreduce/parent.pom.xml</relativePath>
  </parent>
  <artifactId>hive3-engine</artifactId>
  <packaging>pom</packaging>

  <properties>
    <hive.version>3.1.3</hive.version>
    <hadoop.version>3.1.0</hadoop.version>
  </properties>
</project>
