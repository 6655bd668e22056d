package dev.bestir.plan.internal;

import dev.bestir.fact.internal.KeyDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one piece of a user's code declared, and their slots.
 *
 * @param owner what messages call the code
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read on the tick path.
record DeclaredKeys(String owner, KeyDef<?>[] keys, int[] slots) {

  /** Adds a scope to the task's list, and returns its id. */
  static int add(
      List<DeclaredKeys> scopes,
      String owner,
      List<KeyDef<?>> reads,
      StateLayout layout,
      @Nullable OperatorDef reader) {
    int[] slots = reads.stream().mapToInt(key -> layout.slot(key, reader)).toArray();
    scopes.add(new DeclaredKeys(owner, reads.toArray(KeyDef<?>[]::new), slots));
    return scopes.size() - 1;
  }
}
