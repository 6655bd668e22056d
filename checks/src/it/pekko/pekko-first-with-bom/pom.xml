<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>pekko</artifactId>
    <version>1</version>
  </parent>

  <artifactId>pekko-first-with-bom</artifactId>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>bestir-bom</artifactId>
        <version>${bestir.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.apache.pekko</groupId>
      <artifactId>pekko-serialization-jackson_2.13</artifactId>
      <version>${pekko.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-dialogue</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-inspector</artifactId>
    </dependency>
  </dependencies>
</project>
