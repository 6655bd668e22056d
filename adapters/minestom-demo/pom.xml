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

  <artifactId>minestom-demo</artifactId>
  <name>Bestir minestom-demo</name>
  <description>A Minestom server to walk about in, and the adapter's benchmark and tests. Not published.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- The test with a real client skips without Node.js, unless this is true. -->
    <bestir.client.required>false</bestir.client.required>
    <port>25565</port>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-minestom</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-creatures</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-townsfolk</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-towntalk</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-inspector</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.bestir</groupId>
      <artifactId>ai-testkit-host</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${project.basedir}/../../profiles-dungeon</directory>
        <targetPath>dev/bestir/minestom/demo/dungeon</targetPath>
        <excludes>
          <exclude>layout.yaml</exclude>
        </excludes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Minestom numbers entities across tests, and an id decides when its agent thinks. -->
          <runOrder>alphabetical</runOrder>
          <argLine>-XX:+UseSerialGC --sun-misc-unsafe-memory-access=allow</argLine>
          <systemPropertyVariables>
            <bestir.client.required>${bestir.client.required}</bestir.client.required>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>minestom</id>
      <properties>
        <main>DemoServer</main>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>--sun-misc-unsafe-memory-access=allow</argument>
                    <argument>-Dport=${port}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.bestir.minestom.demo.${main}</argument>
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
