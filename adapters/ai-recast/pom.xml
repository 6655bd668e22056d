<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bestir</groupId>
    <artifactId>bestir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ai-recast</artifactId>
  <name>Bestir ai-recast</name>
  <description>Routes, spots and sight on a recast4j navmesh.</description>

  <properties>
    <recast4j.version>1.5.6</recast4j.version>
    <!-- The jars of recast4j are automatic modules. -->
    <lint.categories>all,-requires-automatic,-requires-transitive-automatic</lint.categories>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-world</artifactId>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <version>${recast4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <version>${recast4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-creatures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-testkit-host</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
