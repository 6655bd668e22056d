<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>pekko</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>The ways in which a stranger's project can depend on ai-dialogue and Pekko. PekkoIT starts both on what Maven resolves for each.</description>

  <modules>
    <module>dialogue-first</module>
    <module>pekko-first</module>
    <module>dialogue-first-with-bom</module>
    <module>pekko-first-with-bom</module>
    <module>model-provider</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <bestir.version>@project.version@</bestir.version>
    <jackson.version>@jackson.version@</jackson.version>
    <langchain4j.version>@langchain4j.version@</langchain4j.version>
    <pekko.version>1.7.0</pekko.version>
  </properties>

  <build>
    <finalName>project</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <!-- Tells the test what Maven resolved, as paths within the repository. -->
          <archive>
            <manifest>
              <addClasspath>true</addClasspath>
              <classpathLayoutType>repository</classpathLayoutType>
              <useUniqueVersions>false</useUniqueVersions>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
