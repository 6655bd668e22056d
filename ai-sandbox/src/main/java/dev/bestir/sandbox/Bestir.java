package dev.bestir.sandbox;

import dev.bestir.sandbox.chat.ChatCommand;
import dev.bestir.sandbox.maps.RouteCommand;
import dev.bestir.sandbox.planning.PlanCommand;
import dev.bestir.sandbox.run.CompareCommand;
import dev.bestir.sandbox.run.RunCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code bestir} command. */
@Command(
    name = "bestir",
    description = "Runs Bestir's scenarios and tools.",
    subcommands = {
      RunCommand.class,
      InspectCommand.class,
      ValidateCommand.class,
      SchemaCommand.class,
      CompareCommand.class,
      PlanCommand.class,
      RouteCommand.class,
      ChatCommand.class
    })
public final class Bestir {
  /** The exit code of a negative answer: no plan, or invalid profiles. */
  public static final int NEGATIVE = 1;

  /** The exit code for input that can't be used. */
  static final int UNUSABLE = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Bestir() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] arguments) {
    PrintWriter out =
        new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
    // What a user's jar prints must not spoil a JSON document.
    System.setOut(System.err);
    PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8));
    System.exit(run(out, err, arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine commands =
        new CommandLine(new Bestir())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  boolean explained = failure instanceof UnusableInputException;
                  err.println("bestir: " + (explained ? failure.getMessage() : failure));
                  return UNUSABLE;
                });
    try {
      int code = commands.execute(arguments);
      if (out.checkError()) {
        err.println("bestir: standard output can't be written");
        return UNUSABLE;
      }
      return code;
    } catch (LinkageError e) {
      // A class of a user's jar is linked only when it is first used.
      err.println("bestir: " + DomainOptions.describe(e));
      return UNUSABLE;
    } finally {
      out.flush();
      err.flush();
    }
  }
}
