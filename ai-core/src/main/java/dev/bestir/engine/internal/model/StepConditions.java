package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.Slot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an action declared that decides whether its wait or its back-off still applies. */
public final class StepConditions {
  /** The conditions in its tree. */
  public final ConditionDef[] checks;

  /**
   * Its declared conditions that read a host-written or expiring fact. Those stand for what is done
   * to the agent, such as a stun or a root, and not for what it does.
   */
  public final ConditionDef[] lockouts;

  /** Those facts. */
  private final FactSlot[] imposed;

  /**
   * Whether a condition reads a parameter, so that it can hold for one instance and not another.
   */
  public final boolean dependOnArguments;

  /** The entity fact that it requires, if it has no entity parameter. */
  public final @Nullable Slot target;

  StepConditions(ActionDef action, CompiledTree tree, RecordSchema schema) {
    this.checks = tree.checks().toArray(ConditionDef[]::new);
    List<ConditionDef> declared =
        Stream.of(action.lasting, action.interruptions, tree.checks())
            .flatMap(List::stream)
            .toList();
    this.lockouts =
        declared.stream()
            .filter(
                check -> schema.factsReadBy(Stream.of(check)).anyMatch(StepConditions::isImposed))
            .toArray(ConditionDef[]::new);
    this.imposed =
        schema
            .factsReadBy(declared.stream())
            .filter(StepConditions::isImposed)
            .toArray(FactSlot[]::new);
    this.dependOnArguments =
        schema.factsReadBy(declared.stream()).anyMatch(fact -> fact.writer == KeyWriter.PARAMETER);
    this.target =
        action.entityParameter != null
            ? null
            : schema
                .factsReadBy(action.requires.stream())
                .filter(fact -> fact.key.type == ValueType.ENTITY && !fact.isShared())
                .findFirst()
                .map(fact -> fact.slot)
                .orElse(null);
  }

  /** Returns whether a lockout's fact is in force, which is to say not in its initial state. */
  public boolean isLockedOut(RawFacts agent, boolean byHostOnly) {
    for (FactSlot fact : imposed) {
      if ((!byHostOnly || fact.writer == KeyWriter.HOST)
          && agent.raw(fact.key) != fact.key.spec.initial()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isImposed(FactSlot fact) {
    return fact.writer == KeyWriter.HOST || fact.expiry != null;
  }
}
