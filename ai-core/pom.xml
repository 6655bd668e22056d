<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bestir</groupId>
    <artifactId>bestir-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ai-core</artifactId>
  <name>Bestir ai-core</name>
  <description>Facts, goals, the planner, behaviour trees, scheduling, profiles and snapshots.</description>

  <dependencies>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- mvn -pl ai-core -Pfuzz -Dquick test [-Dfuzz.target=CLASS] [-Dfuzz.seconds=N]
         A target is a test class with a static fuzzerTestOneInput(byte[]). It starts from the files
         in src/test/resources/fuzz/CLASS, and an input that fails is left in target. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.target>dev.bestir.profile.internal.ProfileFuzzer</fuzz.target>
        <fuzz.seconds>300</fuzz.seconds>
        <skipTests>true</skipTests>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>-Xmx512m</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=${fuzz.target}</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-timeout=10</argument>
                    <!-- The copy of the seeds, so that what the fuzzer adds stays out of src. -->
                    <argument>${project.build.testOutputDirectory}/fuzz/${fuzz.target}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
