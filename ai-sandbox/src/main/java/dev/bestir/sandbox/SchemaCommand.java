package dev.bestir.sandbox;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code schema} command. */
@Command(
    name = "schema",
    description = "Writes a JSON Schema, with which an editor completes profiles.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SchemaCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private DomainOptions domains;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write this file, in place of standard output.")
  private @Nullable Path output;

  @Option(names = "--json", description = "Changes nothing: the schema is always JSON.")
  boolean json;

  @Override
  public Integer call() {
    String schema = domains.builderForChecks().jsonSchema();
    if (output == null) {
      spec.commandLine().getOut().print(schema);
      return 0;
    }
    try {
      Files.writeString(output, schema);
    } catch (IOException e) {
      throw new UnusableInputException(output + ": can't be written: " + cause(e));
    }
    return 0;
  }

  private static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "its folder doesn't exist";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission was denied";
    }
    return failure instanceof FileSystemException known && known.getReason() != null
        ? known.getReason()
        : failure.toString();
  }
}
