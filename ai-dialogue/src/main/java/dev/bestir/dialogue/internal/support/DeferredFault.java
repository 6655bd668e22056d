package dev.bestir.dialogue.internal.support;

import org.jspecify.annotations.Nullable;

/**
 * Keeps the first exception that the host's or a domain's code throws, so that the other
 * conversations still get their tick. It is thrown when they have, for the engine to report.
 */
public final class DeferredFault {
  private @Nullable RuntimeException first;

  public void keepIfFirst(RuntimeException thrown) {
    if (first == null) {
      first = thrown;
    }
  }

  public void rethrow() {
    RuntimeException fault = first;
    if (fault != null) {
      first = null;
      throw fault;
    }
  }
}
