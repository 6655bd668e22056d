package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** An action as an archetype has it. Archetypes that list it alike share one. */
public final class CompiledAction {
  public final ActionDef definition;
  public final int symbol;
  public final String name;
  public final String where;
  public final boolean isScript;
  public final double costFactor;
  public final CompiledTree tree;
  public final ConditionDef[] requires;
  public final ConditionDef[] invariants;
  public final ConditionDef[] interruptions;
  public final ActionDef.ClaimNeed[] claims;

  /** The effects that success writes. */
  public final EffectDef[] recordedEffects;

  /** The effects that must be seen to come true. */
  public final EffectDef[] expectedEffects;

  /** The senses that write what the effects name. */
  public final Archetype.Sense[] confirmingSenses;

  /** The senses that write what its declared conditions read. */
  public final Archetype.Sense[] conditionSenses;

  public final StepConditions conditions;

  /** Whether a change to a fact can matter while it runs, and which of those facts expire. */
  public final boolean watches;

  public final FactSlot[] watchedExpiring;

  /** Whether one of them is an entity, which is forgotten without notice when it is gone. */
  public final boolean watchesEntity;

  /** Whether one of them is a drive, which changes only when it is integrated. */
  public final boolean watchesDrive;

  private final List<KeyDef<?>> watchedKeys;

  /** The agent's own entity slots whose entities the step is about. */
  public final Slot[] targets;

  public final DriveDef.Rate[] rates;

  /** What the archetype knows the action by, and what it costs there. */
  record Listing(int symbol, String name, boolean isScript, double costFactor) {}

  CompiledAction(
      ActionDef definition,
      Listing listing,
      CompiledTree tree,
      RecordSchema schema,
      Archetype.Sense[] senses,
      DriveDef.Rate[] rates) {
    this.definition = definition;
    this.symbol = listing.symbol();
    this.name = listing.name();
    this.where = "step " + definition.name;
    this.isScript = listing.isScript();
    this.costFactor = listing.costFactor();
    this.tree = tree;
    this.rates = rates;
    this.requires = definition.requires.toArray(ConditionDef[]::new);
    this.invariants = definition.lasting.toArray(ConditionDef[]::new);
    this.interruptions = definition.interruptions.toArray(ConditionDef[]::new);
    this.claims = definition.claims.toArray(ActionDef.ClaimNeed[]::new);
    this.recordedEffects =
        definition.effects.stream()
            .filter(
                change ->
                    schema.fact(change.key()).writer == KeyWriter.BELIEF
                        || definition.instantEffects.contains(change))
            .toArray(EffectDef[]::new);
    this.expectedEffects =
        definition.effects.stream()
            .filter(
                change ->
                    Set.of(KeyWriter.SENSE, KeyWriter.HOST)
                        .contains(schema.fact(change.key()).writer))
            .filter(
                change ->
                    change.key().type != ValueType.PLACE || change.kind() == EffectDef.Kind.SET)
            .toArray(EffectDef[]::new);
    this.confirmingSenses =
        Arrays.stream(senses)
            .filter(
                sense ->
                    definition.effects.stream()
                        .anyMatch(change -> schema.fact(change.key()).senses.get(sense.symbol())))
            .toArray(Archetype.Sense[]::new);
    this.conditionSenses =
        Arrays.stream(senses)
            .filter(
                sense ->
                    schema
                        .factsReadBy(
                            Stream.of(definition.requires, definition.interruptions, tree.checks())
                                .flatMap(List::stream))
                        .anyMatch(fact -> fact.senses.get(sense.symbol())))
            .toArray(Archetype.Sense[]::new);
    this.conditions = new StepConditions(definition, tree, schema);
    List<FactSlot> watched =
        schema
            .factsReadBy(
                Stream.of(definition.lasting, definition.interruptions, tree.checks())
                    .flatMap(List::stream))
            .toList();
    this.watches = !watched.isEmpty();
    this.watchesEntity = watched.stream().anyMatch(fact -> fact.key.type == ValueType.ENTITY);
    this.watchesDrive = watched.stream().anyMatch(fact -> fact.writer == KeyWriter.DRIVE);
    this.watchedKeys = watched.stream().<KeyDef<?>>map(fact -> fact.key).toList();
    this.watchedExpiring =
        watched.stream().filter(fact -> fact.expiry != null).toArray(FactSlot[]::new);
    this.targets =
        Stream.concat(
                definition.parameters().map(schema::fact),
                schema.factsReadBy(definition.requires.stream()))
            .filter(
                fact ->
                    fact.key.type == ValueType.ENTITY
                        && !fact.isShared()
                        && !definition.outlivesTarget)
            .map(fact -> fact.slot)
            .toArray(Slot[]::new);
  }

  /** Returns the argument that a key stands for, or else what the agent knows. */
  public long resolve(RawFacts facts, KeyDef<?> key, long entity, long value) {
    if (key == definition.entityParameter) {
      return entity;
    }
    return key == definition.valueParameter ? value : facts.raw(key);
  }

  public boolean watches(KeyDef<?> key) {
    return watchedKeys.contains(key);
  }

  public boolean isParameter(KeyDef<?> key) {
    return key == definition.entityParameter || key == definition.valueParameter;
  }
}
