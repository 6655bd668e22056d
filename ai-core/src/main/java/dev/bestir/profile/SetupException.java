package dev.bestir.profile;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Every fault found in a set of domains and profiles, so that one run shows all there is to fix.
 */
public final class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Problem[] problems;

  /**
   * One fault.
   *
   * @param file the profile's file, or "" for a fault in a domain's Java code
   * @param line the line, counted from 1, or 0 where no line is at fault
   * @param message the cause
   */
  public record Problem(String file, int line, String message) implements Serializable {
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
