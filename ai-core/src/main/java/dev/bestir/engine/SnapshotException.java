package dev.bestir.engine;

/**
 * A snapshot, an exported agent or other saved bytes were refused, for the cause in the message.
 * Nothing changed.
 */
public final class SnapshotException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception with the cause as its message. */
  public SnapshotException(String message) {
    super(message);
  }
}
