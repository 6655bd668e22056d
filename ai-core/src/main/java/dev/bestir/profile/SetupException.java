package dev.bestir.profile;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Every fault found in a set of domains and profiles, so that one run shows all there is to fix.
 */
public final class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Problem[] problems;

  /** One fault. Immutable. */
  public static final class Problem implements Serializable {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final int line;
    private final String message;

    private Problem(String file, int line, String message) {
      this.file = file;
      this.line = line;
      this.message = message;
    }

    /** Returns a fault in a domain's Java code. */
    public static Problem of(String message) {
      return new Problem("", 0, message);
    }

    /** Returns a fault in a file. */
    public static Problem of(String file, int line, String message) {
      return new Problem(file, line, message);
    }

    /** Returns the profile's file, or "" for a fault in a domain's Java code. */
    public String file() {
      return file;
    }

    /** Returns the line, counted from 1, or 0 where no line is at fault. */
    public int line() {
      return line;
    }

    /** Returns the cause. */
    public String message() {
      return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Problem that
          && file.equals(that.file)
          && line == that.line
          && message.equals(that.message);
    }

    @Override
    public int hashCode() {
      return Objects.hash(file, line, message);
    }

    /** Returns {@code file:line: message}, leaving out what is absent. */
    @Override
    public String toString() {
      return file.isEmpty() ? message : file + (line > 0 ? ":" + line : "") + ": " + message;
    }
  }

  /** Creates an exception whose message lists the problems, one a line. */
  public SetupException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems.toArray(Problem[]::new);
  }

  /** Returns the faults, in the order of the message. */
  public List<Problem> problems() {
    return List.of(problems);
  }
}
