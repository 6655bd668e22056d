package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import org.jspecify.annotations.Nullable;

/**
 * What an agent may plan with just now: its templates' candidates, less what is set aside or taken.
 */
final class Options implements Grounding {
  private final Realm realm;

  /** The agent's index, since storing a reference for each search would cost a barrier. */
  private int index;

  Options(Realm realm) {
    this.realm = realm;
  }

  Options of(Mind mind) {
    index = mind.index;
    return this;
  }

  @Override
  public void offer(int operator, Candidates out) {
    Mind mind = realm.roster.at(index);
    requireNonNull(mind.archetype.actions[operator].definition.candidates).accept(mind, out);
  }

  @Override
  public boolean allows(int operator, long entity, long value) {
    Mind mind = realm.roster.at(index);
    Action action = mind.archetype.actions[operator];
    return Strikes.barring(mind, action, entity, value) < 0
        && blockedClaim(mind, action, entity, value) == null;
  }

  /** Returns a claim of the instance's that others hold, or null. */
  static ActionDef.@Nullable ClaimNeed blockedClaim(
      Mind mind, Action action, long entity, long value) {
    for (ActionDef.ClaimNeed need : action.claims) {
      long resource = action.resolve(mind, need.resource(), entity, value);
      if (resource != Key.NONE && !need.kind().canTake(mind, resource, need.amount())) {
        return need;
      }
    }
    return null;
  }
}
