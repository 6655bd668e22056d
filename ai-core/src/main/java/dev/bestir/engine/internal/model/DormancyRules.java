package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.Consideration;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.domain.internal.SenseDef;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.OrdinalMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an archetype's senses, drives and goals need from an agent that is to skip turns. A goal's
 * conditions are data, so they declare nothing: the values at which they test a drive are found
 * here.
 */
public final class DormancyRules {
  /** Whether its agents can be dormant at all. */
  public final boolean allowed;

  /** The goals whose strength can change unannounced, unless the prefilter rules them out. */
  public final long pollingGoals;

  public final Threshold[] thresholds;

  /** Its own facts that hold an entity, which is forgotten without notice when it is gone. */
  public final FactSlot[] entityFacts;

  private final RecordSchema schema;
  private final OrdinalMap<Long> goalsByKey = new OrdinalMap<>();

  /** A goal's test of a drive: against another of the agent's facts, or else a raw value. */
  public record Threshold(KeyDef<?> drive, @Nullable KeyDef<?> other, long value) {}

  DormancyRules(ArchetypeBase base, RecordSchema schema, CompiledGoal[] goals) {
    this.schema = schema;
    List<Threshold> found = new ArrayList<>();
    long polling = 0;
    for (CompiledGoal goal : goals) {
      for (KeyDef<?> key : goal.reads) {
        goalsByKey.put(key.ordinal, goalsReading(key) | goal.bit);
      }
      polling |= findThresholds(goal, found) ? 0 : goal.bit;
    }
    pollingGoals = polling;
    thresholds = found.stream().distinct().toArray(Threshold[]::new);
    entityFacts =
        schema.facts.stream()
            .filter(fact -> fact.key.type == ValueType.ENTITY && fact.slot != null)
            .filter(fact -> !fact.isShared())
            .toArray(FactSlot[]::new);
    allowed =
        goals.length < Long.SIZE
            && declaresTriggers(base.senses)
            && Arrays.stream(base.drives).allMatch(this::hasSteadyRates);
  }

  /** Returns the bits of the goals whose choice depends on the key. */
  public long goalsReading(KeyDef<?> key) {
    Long goals = goalsByKey.get(key.ordinal);
    return goals == null ? 0 : goals;
  }

  /** One sense at least must declare, so that nobody gets dormancy who never asked for it. */
  private static boolean declaresTriggers(Archetype.Sense[] senses) {
    return Arrays.stream(senses).anyMatch(sense -> sense.triggers() != null)
        && Arrays.stream(senses)
            .allMatch(
                sense ->
                    sense.triggers() != null || sense.intervalMillis() != SenseDef.WITH_PERCEPTION);
  }

  /** Whether the rates change only at moments at which the drive is integrated anyway. */
  private boolean hasSteadyRates(Archetype.Drive drive) {
    List<KeyDef<?>> reads = drive.definition().rateInputs();
    return reads != null
        && reads.stream()
            .map(key -> schema.byKey.get(key.ordinal))
            .allMatch(fact -> fact == null || (isAnnounced(fact) && fact.expiry == null));
  }

  /** Adds the goal's thresholds, and returns whether those are all that it needs. */
  private boolean findThresholds(CompiledGoal goal, List<Threshold> found) {
    boolean enough = true;
    for (ConditionDef condition :
        Stream.of(goal.wants, goal.available, goal.starts).flatMap(Arrays::stream).toList()) {
      enough &= findThresholds(condition, found);
    }
    for (Consideration consideration : goal.considerations) {
      KeyDef<?> input = consideration.inputKey();
      enough &= input != null && isAnnounced(schema.fact(input));
    }
    return enough;
  }

  private boolean findThresholds(ConditionDef condition, List<Threshold> found) {
    if (condition instanceof ConditionDef.Joined joined) {
      boolean left = findThresholds(joined.left, found);
      return findThresholds(joined.right, found) && left;
    }
    if (condition instanceof ConditionDef.Constant test && isDrive(test.key)) {
      if (test.op != ConditionDef.Op.KNOWN && test.op != ConditionDef.Op.UNKNOWN) {
        found.add(new Threshold(test.key, null, test.operand));
      }
      return true;
    }
    if (condition instanceof ConditionDef.Pair test
        && isDrive(test.key)
        && isAnnounced(schema.fact(test.other))) {
      found.add(new Threshold(test.key, test.other, 0));
      return true;
    }
    return !(condition instanceof ConditionDef.Custom)
        && condition.reads().stream().map(schema::fact).allMatch(DormancyRules::isAnnounced);
  }

  private boolean isDrive(KeyDef<?> key) {
    return schema.fact(key).writer == KeyWriter.DRIVE;
  }

  /** Whether a change to the fact is a write to the agent's own record. */
  private static boolean isAnnounced(FactSlot fact) {
    return fact.writer != KeyWriter.DRIVE && !fact.isShared();
  }
}
