package dev.bestir.sandbox;

import dev.bestir.engine.Recording;
import dev.bestir.engine.SnapshotException;
import dev.bestir.inspector.Inspector;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code inspect} command. */
@Command(
    name = "inspect",
    description = "Shows a flight recording in the inspector, until stopped.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A recording, such as run --record writes.")
  private Path file;

  @Option(names = "--port", paramLabel = "PORT", description = "The port (default: a free one).")
  private int port;

  @Override
  public Integer call() {
    Recording recording = read();
    try (Inspector inspector = open(recording)) {
      PrintWriter out = spec.commandLine().getOut();
      out.println(
          String.format(
              Locale.ROOT,
              "%s holds %,d s, with %,d agents and %,d entries.",
              file,
              (recording.to() - recording.from()) / 1000,
              recording.agents().size(),
              recording.entries().size()));
      out.println("Inspector: " + inspector.uri());
      out.flush();
      new CountDownLatch(1).await();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  private Recording read() {
    if (!Files.isRegularFile(file)) {
      throw new UnusableInputException(file + ": no such file");
    }
    try {
      return Recording.read(file);
    } catch (SnapshotException | UncheckedIOException e) {
      throw new UnusableInputException(file + ": " + e.getMessage());
    } catch (OutOfMemoryError e) {
      throw new UnusableInputException(file + ": out of memory; give java more with -Xmx");
    }
  }

  private Inspector open(Recording recording) {
    try {
      return Inspector.builder().port(port).open(recording);
    } catch (IllegalArgumentException | UncheckedIOException e) {
      throw new UnusableInputException("--port: " + e.getMessage());
    }
  }
}
