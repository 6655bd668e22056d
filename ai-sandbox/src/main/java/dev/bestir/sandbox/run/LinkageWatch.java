package dev.bestir.sandbox.run;

import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import org.jspecify.annotations.Nullable;

/**
 * Ends a run whose jars lack a class that only a leaf or a sense uses. The engine would count that
 * as a fault and go on, and the report would then mislead.
 */
final class LinkageWatch implements Listener {
  private @Nullable LinkageError first;

  @Override
  public void fault(Fault fault) {
    if (first == null && fault.cause() instanceof LinkageError error) {
      first = error;
    }
  }

  /** Throws the first such error, if there has been one. */
  void check() {
    if (first != null) {
      throw first;
    }
  }
}
