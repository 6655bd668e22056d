<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bestir</groupId>
    <artifactId>bestir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ai-creatures</artifactId>
  <name>Bestir ai-creatures</name>
  <description>A domain of hunters and grazers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-combat</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}/../profiles</directory>
        <targetPath>dev/bestir/creatures/profiles</targetPath>
        <includes>
          <include>aggressive_melee.yaml</include>
          <include>passive_day_active.yaml</include>
          <include>passive_wanderer.yaml</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
