package dev.bestir.sandbox;

/** Input that a command can't use. The message names the file, the line and the cause. */
public final class UnusableInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnusableInputException(String message) {
    super(message);
  }
}
