package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** One link in the chain of navigators. It works on the {@link WalkController}'s trip and pose. */
interface MoveBackend {
  /** Sets out for the trip's goal, in place of any earlier one. */
  void start(Context agent, WalkController journey);

  /** Spends time on the walk. Returns null while it goes on, and then done or why it failed. */
  @Nullable Reason advance(Context agent, WalkController journey, long millis);

  /** Drops what is under way. The body may be gone. */
  void stop(Context agent);
}
