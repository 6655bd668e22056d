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

  <artifactId>ai-minestom</artifactId>
  <name>Bestir ai-minestom</name>
  <description>Bestir's ports on a Minestom instance.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-world</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-combat</artifactId>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.05.11-1.21.11</version>
    </dependency>
  </dependencies>
</project>
