package dev.bestir.bench.scale;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleTest {
  @TempDir Path docs;

  private final StringWriter errors = new StringWriter();

  @Test
  void thePeerLivesAsTheCreaturesDo() {
    SectionFindings findings = new SectionFindings();
    TrialFigures ours = ZoneTrial.run(1_500, ZoneTrial.FULL, 90, false);
    TrialFigures peer = ZoneTrial.run(1_500, ZoneTrial.PEER, 90, false);

    ZoneTrial.judgeLife(findings, "life", ours, peer);

    assertThat(findings.rows()).singleElement().matches(SectionFindings.Row::met);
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
  @ValueSource(strings = {"--scale=0", "--scale=NaN", "--scale=2", "nonesuch"})
  void badArgumentsAreRefused(String argument) {
    assertThat(run(argument)).isEqualTo(2);
    assertThat(docs).isEmptyDirectory();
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
