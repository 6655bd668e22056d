<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets the examples take what the main build has already downloaded. -->
<settings>
  <profiles>
    <profile>
      <id>downloaded</id>
      <repositories>
        <repository>
          <id>downloaded</id>
          <url>@localRepositoryUrl@</url>
          <snapshots>
            <enabled>false</enabled>
          </snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>downloaded</id>
          <url>@localRepositoryUrl@</url>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>downloaded</activeProfile>
  </activeProfiles>
</settings>
