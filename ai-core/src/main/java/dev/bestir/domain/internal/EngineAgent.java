package dev.bestir.domain.internal;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Trait;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.tree.Context;

/** What an engine's agent can do beyond {@link Context}. A claim's kind is the hash of its name. */
public interface EngineAgent {
  static EngineAgent of(Context context) {
    if (context instanceof EngineAgent agent) {
      return agent;
    }
    throw new IllegalStateException("Traits, claims and named data need an engine");
  }

  double trait(Trait trait);

  long reactionMillis();

  void setIdentity(long identity);

  DataEntries entries(FieldDef<?> kind);

  int claimed(long kind, long resource);

  int claimedByOthers(long kind, long resource);

  void claim(long kind, long resource, boolean isEntity, int amount, Claim.Span span);

  void release(long kind, long resource);
}
