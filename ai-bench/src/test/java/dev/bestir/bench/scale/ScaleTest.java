package dev.bestir.bench.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.tree.Detail;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleTest {
  @TempDir Path docs;

  private final StringWriter errors = new StringWriter();

  /** So few kills vary too much for the margins that the full run holds them to. */
  @Test
  void thePeerLivesAsWatchedCreaturesDo() {
    LifeCounts watched = life(CreatureZones.onBestir(1_500, Detail.FULL, 1));

    for (Detail detail : Arrays.asList(Detail.FULL, null)) {
      LifeCounts peer = life(CreatureZones.onPeer(1_500, detail, 1));
      for (String name : List.of(LifeCounts.MEALS, LifeCounts.SLEEPS, LifeCounts.WALKED)) {
        assertThat(peer.over(watched, name)).as("%s at %s", name, detail).isBetween(0.8, 1.2);
      }
      assertThat(peer.over(watched, LifeCounts.PREY)).as("at %s", detail).isBetween(0.6, 1.4);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "meals, 104, true",
    "meals, 106, false",
    "sleeps, 94, false",
    "prey killed, 106, false",
    "cells walked, 114, true",
    "cells walked, 116, false",
    "hunters killed, 86, true",
    "hunters killed, 84, false"
  })
  void eachCountHasItsOwnMargin(String name, double count, boolean met) {
    SectionFindings findings = new SectionFindings();
    LifeCounts reference = new LifeCounts().add(counts(0), counts(100));

    new LifeCounts().add(counts(0), counts(100).put(name, count)).judge(findings, "", reference);

    assertThat(findings.rows()).extracting(SectionFindings.Row::met).containsExactly(met);
  }

  @Test
  void aReleaseInAJarPlaysBesideThisBuild(@TempDir Path folder) throws IOException {
    // A jar whose manifest names this build's own classes stands in for a release.
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(Collectors.joining(" ")));
    Path jar = folder.resolve("benchmarks.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();

    assertThat(run("--scale=0.0003", "--against", jar.toString(), "sleepers"))
        .as("%s", errors)
        .isZero();

    assertThat(page())
        .containsPattern("300 sleepers against the earlier release \\| [0-9.]+ of the time")
        .contains("| 300 on the earlier release | 16 |");
  }

  @Test
  void smokeRunsJudgeEveryTargetOfTheirSections() throws IOException {
    assertThat(run("--scale=0.02", "--no-fork", "promotion")).as("%s", errors).isZero();
    assertThat(
            run(
                "--scale=0.002",
                "--no-fork",
                "growth",
                "peers",
                "sleepers",
                "baddays",
                "threads",
                "creatures"))
        .as("%s", errors)
        .isZero();

    assertThat(page().lines().filter(line -> line.matches(".*\\| (met|\\*\\*missed\\*\\*) \\|")))
        .hasSize(25);
    assertThat(page().lines().filter(line -> line.matches(".*release.*\\| not measured \\|.*")))
        .hasSize(3);
    assertThat(page()).contains("**smoke run** at 0.02", "**smoke run** at 0.002");
    assertThat(docs.resolve("performance/growth.png")).isNotEmptyFile();
    assertThat(docs.resolve("performance/peers.png")).isNotEmptyFile();
  }

  @Test
  void aForkedSectionIsKeptAndThePagesOwnTextStays() throws IOException {
    write("before\n" + PerformancePage.BEGIN + "\nstale\n" + PerformancePage.END + "\nafter\n");

    assertThat(run("--scale", "0.0003", "promotion")).as(errors.toString()).isZero();
    String first = page();
    assertThat(run("--page-only")).isZero();

    assertThat(page())
        .isEqualTo(first)
        .startsWith("before\n")
        .endsWith("\nafter\n")
        .contains("FULL within", "| Growth | not measured |")
        .doesNotContain("stale");
  }

  @Test
  void aPageWithoutMarkersIsRefusedAndLeftAlone() throws IOException {
    write("mine\n");

    assertThat(run()).isEqualTo(2);
    assertThat(errors.toString()).contains("performance.md", PerformancePage.BEGIN);
    assertThat(page()).isEqualTo("mine\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "null", "{}", "{\"conditions\":\"\",\"findings\":{}}"})
  void damagedResultsAreNamed(String json) throws IOException {
    Files.writeString(
        Files.createDirectory(docs.resolve("performance")).resolve("peers.json"), json);

    assertThat(run("--page-only")).isEqualTo(2);
    assertThat(errors.toString()).contains("peers.json: damaged");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--scale=0",
        "--scale=NaN",
        "--scale=2",
        "nonesuch",
        "--against=pom.xml",
        "--against=absent.jar"
      })
  void badArgumentsAreRefused(String argument) {
    assertThat(run(argument)).isEqualTo(2);
    assertThat(docs).isEmptyDirectory();
  }

  private static LifeCounts life(PlayedZone zone) {
    zone.play(30);
    TrialFigures early = zone.report();
    zone.play(60);
    return new LifeCounts().add(early, zone.report());
  }

  private static TrialFigures counts(double each) {
    TrialFigures counts = new TrialFigures();
    LifeCounts.NAMES.forEach(name -> counts.put(name, each));
    return counts;
  }

  private int run(String... args) {
    return Scale.command()
        .setOut(new PrintWriter(new StringWriter()))
        .setErr(new PrintWriter(errors))
        .execute(
            Stream.concat(Stream.of("--docs", docs.toString()), Stream.of(args))
                .toArray(String[]::new));
  }

  private void write(String text) throws IOException {
    Files.writeString(docs.resolve("performance.md"), text);
  }

  private String page() throws IOException {
    return Files.readString(docs.resolve("performance.md"));
  }
}
