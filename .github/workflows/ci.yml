name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    # Debian, for its Chromium; as root, so that .ci/run can install it.
    container: debian:12
    timeout-minutes: 25
    steps:
      - run: apt-get update -q && apt-get install -qy git ca-certificates
      # Debian 12 has JDK 17 only, and Minestom's modules need 25. The step sets JAVA_HOME to the last.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: |
            25
            17
      - uses: actions/checkout@v4
        with:
          # The API check builds the last release from history.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD" && JAVA_HOME_25=$JAVA_HOME_25_X64 bash .ci/run

  jdk-25:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 20
    steps:
      - run: apt-get update -q && apt-get install -qy git ca-certificates openjdk-25-jdk-headless maven chromium chromium-driver nodejs npm
      - uses: actions/checkout@v4
      - run: mvn --batch-mode --no-transfer-progress verify
