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
    timeout-minutes: 20
    steps:
      - run: apt-get update -q && apt-get install -qy git ca-certificates
      - uses: actions/checkout@v4
        with:
          # The API check builds the last release from history.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run

  jdk-25:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 20
    steps:
      - run: apt-get update -q && apt-get install -qy git ca-certificates openjdk-25-jdk-headless maven chromium chromium-driver
      - uses: actions/checkout@v4
      - run: mvn --batch-mode --no-transfer-progress -Dquick verify
