package dev.bestir.world.route.internal.cell;

import org.jspecify.annotations.Nullable;

/** Lets a loop over the host's code finish when one call throws, and throw afterwards. */
public final class DeferredThrows {
  private DeferredThrows() {}

  /** Returns which of two faults to throw: the earlier, unless memory has run out since. */
  public static Throwable first(@Nullable Throwable earlier, Throwable thrown) {
    return earlier == null || thrown instanceof OutOfMemoryError ? thrown : earlier;
  }

  /** Throws the fault as it is, if there is one. Kotlin and Scala hosts throw checked ones too. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> void rethrow(@Nullable Throwable fault) throws T {
    if (fault != null) {
      throw (T) fault;
    }
  }
}
