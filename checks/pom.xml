<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bestir</groupId>
    <artifactId>bestir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>checks</artifactId>
  <name>Bestir checks</name>
  <description>Tests of the project as a whole: its architecture, its manual, its examples and its jars. Not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>bestir-bom</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-creatures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-testkit-host</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-inspector</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-recast</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
      <version>1.18.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-townsfolk</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-dialogue</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-towntalk</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <workingDirectory>${maven.multiModuleProjectDirectory}</workingDirectory>
        </configuration>
        <executions>
          <!-- After the invoker has built the projects in src/it. -->
          <execution>
            <id>packaging</id>
            <phase>verify</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
              </includes>
              <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
              <systemPropertyVariables>
                <bestir.version>${project.version}</bestir.version>
                <bestir.built>${project.build.outputTimestamp}</bestir.built>
                <bestir.javadoc>${bestir.lint}</bestir.javadoc>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Builds each example as a stranger would, against jars installed in a repository of their own. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <scope>test</scope>
          <!-- The invoker hides .mvn/jvm.config from the examples, and Error Prone needs its flags. -->
          <mavenOpts>-XX:+UseSerialGC @../../../../.mvn/jvm.config</mavenOpts>
          <properties>
            <bestir.lint>${bestir.lint}</bestir.lint>
            <!-- The examples' tests end before the optimising compiler has paid for itself. -->
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          </properties>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
          <parallelThreads>2</parallelThreads>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <failIfNoProjects>true</failIfNoProjects>
        </configuration>
        <executions>
          <execution>
            <id>examples</id>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
            <configuration>
              <projectsDirectory>${maven.multiModuleProjectDirectory}/examples</projectsDirectory>
              <cloneProjectsTo>${project.build.directory}/examples</cloneProjectsTo>
              <goals>
                <goal>test</goal>
              </goals>
            </configuration>
          </execution>
          <execution>
            <id>user-projects</id>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <projectsDirectory>src/it</projectsDirectory>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>jdk-25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.bestir</groupId>
          <artifactId>ai-minestom</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
