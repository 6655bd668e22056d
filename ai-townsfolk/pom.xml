<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bestir</groupId>
    <artifactId>bestir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ai-townsfolk</artifactId>
  <name>Bestir ai-townsfolk</name>
  <description>A domain of villagers with needs, jobs and friends.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-combat</artifactId>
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
      <artifactId>ai-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}/../profiles</directory>
        <targetPath>dev/bestir/townsfolk/profiles</targetPath>
        <includes>
          <include>baker.yaml</include>
          <include>farmer.yaml</include>
          <include>guard.yaml</include>
          <include>hunter.yaml</include>
          <include>idler.yaml</include>
          <include>woodcutter.yaml</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}/../profiles</directory>
        <targetPath>dev/bestir/townsfolk/town</targetPath>
        <includes>
          <include>resident.yaml</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}/../towns</directory>
        <targetPath>dev/bestir/townsfolk/town</targetPath>
      </resource>
    </resources>
  </build>
</project>
