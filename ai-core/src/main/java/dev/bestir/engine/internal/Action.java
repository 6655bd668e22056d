package dev.bestir.engine.internal;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.domain.internal.Writer;
import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Program;
import dev.bestir.tree.internal.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** An action as one archetype has it. */
final class Action {
  final ActionDef definition;
  final int symbol;
  final String name;
  final String where;
  final boolean isScript;
  final double costFactor;
  final Program program;
  final Check[] requires;
  final Check[] lasting;
  final Check[] interruptions;
  final ActionDef.ClaimNeed[] claims;

  /** The effects that success writes. */
  final Change[] recorded;

  /** The effects that must be seen to come true. */
  final Change[] promised;

  /** The senses that write what the effects name. */
  final Archetype.Sense[] witnesses;

  /** Whether a change to a fact can matter while it runs, and which of those facts expire. */
  final boolean watches;

  final FactSlot[] watchedExpiring;

  /** Whether one of them is an entity, which is forgotten without notice when it is gone. */
  final boolean watchesEntity;

  /** The agent's own entity slots whose entities the step is about. */
  final Slot[] targets;

  final DriveDef.Rate[] rates;

  /** What the archetype knows the action by, and what it costs there. */
  record Listing(int symbol, String name, boolean isScript, double costFactor) {}

  Action(
      ActionDef definition,
      Listing listing,
      Program program,
      RecordShape record,
      Archetype.Sense[] senses,
      DriveDef.Rate[] rates) {
    this.definition = definition;
    this.symbol = listing.symbol();
    this.name = listing.name();
    this.where = "step " + definition.name;
    this.isScript = listing.isScript();
    this.costFactor = listing.costFactor();
    this.program = program;
    this.rates = rates;
    this.requires = definition.requires.toArray(Check[]::new);
    this.lasting = definition.lasting.toArray(Check[]::new);
    this.interruptions = definition.interruptions.toArray(Check[]::new);
    this.claims = definition.claims.toArray(ActionDef.ClaimNeed[]::new);
    this.recorded =
        definition.effects.stream()
            .filter(
                change ->
                    record.fact(change.key()).writer == Writer.BELIEF
                        || definition.instantEffects.contains(change))
            .toArray(Change[]::new);
    this.promised =
        definition.effects.stream()
            .filter(
                change ->
                    Set.of(Writer.SENSE, Writer.HOST).contains(record.fact(change.key()).writer))
            .filter(
                change -> change.key().type != ValueType.PLACE || change.kind() == Change.Kind.SET)
            .toArray(Change[]::new);
    this.witnesses =
        Arrays.stream(senses)
            .filter(
                sense ->
                    definition.effects.stream()
                        .anyMatch(change -> record.fact(change.key()).senses.get(sense.symbol())))
            .toArray(Archetype.Sense[]::new);
    List<FactSlot> watched =
        facts(
                record,
                Stream.of(definition.lasting, definition.interruptions, program.checks())
                    .flatMap(List::stream))
            .toList();
    this.watches = !watched.isEmpty();
    this.watchesEntity = watched.stream().anyMatch(fact -> fact.key.type == ValueType.ENTITY);
    this.watchedExpiring =
        watched.stream().filter(fact -> fact.expiry != null).toArray(FactSlot[]::new);
    this.targets =
        Stream.concat(
                definition.parameters().map(record::fact),
                facts(record, definition.requires.stream()))
            .filter(
                fact ->
                    fact.key.type == ValueType.ENTITY
                        && !fact.isShared()
                        && !definition.outlivesTarget)
            .map(fact -> fact.slot)
            .toArray(Slot[]::new);
  }

  private static Stream<FactSlot> facts(RecordShape record, Stream<Check> checks) {
    return checks.flatMap(check -> check.reads().stream()).distinct().map(record::fact);
  }

  /** Returns the argument that a key stands for, or else what the agent knows. */
  long resolve(Mind mind, KeyDef<?> key, long entity, long value) {
    if (key == definition.entityParameter) {
      return entity;
    }
    return key == definition.valueParameter ? value : mind.raw(key);
  }

  boolean isParameter(KeyDef<?> key) {
    return key == definition.entityParameter || key == definition.valueParameter;
  }
}
