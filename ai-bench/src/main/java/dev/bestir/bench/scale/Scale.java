package dev.bestir.bench.scale;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command that measures the scale targets, and rewrites the performance page. */
@Command(
    name = "Scale",
    sortOptions = false,
    description = "Measures the scale targets, and rewrites the performance page.")
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli fills the fields.
public final class Scale implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SECTION",
      description = "Any of ${COMPLETION-CANDIDATES}; all by default.")
  private @Nullable List<Section> sections;

  @Option(
      names = "--scale",
      paramLabel = "SHARE",
      description = "Of the populations: 0.02 for a smoke run.")
  private double scale = 1;

  @Option(
      names = "--docs",
      paramLabel = "DIR",
      description = "Where the page is: docs, or ai-bench/target/smoke for a smoke run.")
  private @Nullable Path docs;

  @Option(
      names = "--against",
      paramLabel = "JAR",
      description = "An earlier release's benchmarks.jar, to play the same zones on.")
  private @Nullable Path against;

  @Option(
      names = "--all-seeds",
      description = "Play the FULL zones with every seed under each collector.")
  private boolean allSeeds;

  @Option(names = "--no-fork", description = "Stay in this JVM, for a profiler. A smoke run.")
  private boolean noFork;

  @Option(names = "--page-only", description = "Rewrite the page from the results that are kept.")
  private boolean pageOnly;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private Scale() {}

  /** Exits with 1 if a section couldn't run, and with 2 for bad input. A missed target is 0. */
  public static void main(String[] args) {
    System.exit(command().execute(args));
  }

  static CommandLine command() {
    return new CommandLine(new Scale()).setCaseInsensitiveEnumValuesAllowed(true);
  }

  @Override
  public Integer call() {
    if (!(scale > 0 && scale <= 1)) {
      throw new ParameterException(spec.commandLine(), "--scale must be above 0, and at most 1");
    }
    try {
      if (against != null) {
        ReleaseLoader.check(against);
      }
      boolean smoke = scale < 1 || noFork;
      PerformancePage page =
          new PerformancePage(
              docs != null ? docs : Path.of(smoke ? "ai-bench/target/smoke" : "docs"));
      boolean ran = true;
      for (Section section : chosen()) {
        ran &= run(section, page);
      }
      spec.commandLine().getOut().println(page.write());
      return ran ? 0 : 1;
    } catch (IOException e) {
      spec.commandLine().getErr().println(e.getMessage());
      return 2;
    }
  }

  private List<Section> chosen() {
    return pageOnly ? List.of() : sections == null ? List.of(Section.values()) : sections;
  }

  /** A section that fails replaces its old results too, so that none is taken for new. */
  private boolean run(Section section, PerformancePage page) throws IOException {
    long began = System.nanoTime();
    SectionFindings findings = new SectionFindings();
    String outcome = "done";
    try {
      findings = section.measure(new TrialRunner(scale, !noFork, page.folder(), against, allSeeds));
    } catch (IOException | RuntimeException e) {
      findings.judge(section.title, "failed to run", "", false);
      outcome = "failed: " + e;
    }
    page.keep(section, conditions(), findings);
    spec.commandLine()
        .getErr()
        .println(
            SectionFindings.text(
                "%s, %s s: %s", section, (System.nanoTime() - began) / 1_000_000_000, outcome));
    return outcome.equals("done");
  }

  private String conditions() {
    return SectionFindings.text(
        "Measured on %s cores, %s %s, JDK %s%s%s",
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        System.getProperty("java.version"),
        scale < 1 ? ", as a **smoke run** at " + scale + " of the size" : "",
        noFork ? ", all in one JVM" : "");
  }
}
