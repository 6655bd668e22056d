<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, which would force our versions of other libraries on whoever imports it. -->
  <groupId>dev.bestir</groupId>
  <artifactId>bestir-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Bestir BOM</name>
  <description>Keeps the versions of Bestir's modules in step.</description>
  <url>https://bestir.dev</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>The Bestir authors</name>
    </developer>
  </developers>
  <scm>
    <url>https://bestir.dev</url>
    <connection>scm:git:https://bestir.dev/bestir.git</connection>
  </scm>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-world</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-combat</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-creatures</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-townsfolk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-dialogue</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-towntalk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-recast</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-minestom</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.bestir</groupId>
        <artifactId>ai-testkit-host</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- So that "mvn spotless:apply" finds the plugin in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
