package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.internal.util.Bits;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a task keeps things in an array of words.
 *
 * <pre>
 * | a bit for each atom | carried values | other values | entity argument | value argument |
 * |------------- a state --------------|
 * </pre>
 *
 * <p>A state carries a key's value only if operators change it and the atoms' bits don't say all
 * that matters about it. So a boolean or an enum that is only set and compared costs a bit for each
 * condition on it, and states that no condition or cost can tell apart are one state.
 */
final class StateLayout {
  final int atomWords;
  final int stateWords;
  final int entitySlot;
  final int valueSlot;
  final int size;

  /** The relevant keys in order of slot, from slot {@code atomWords} on. */
  final KeyDef<?>[] keys;

  /** For each key, whether its value says more than the bits of its atoms do. */
  final boolean[] valueMatters;

  private final RelevanceAnalysis relevance;
  private final Map<KeyDef<?>, Integer> slots = new HashMap<>();

  StateLayout(RelevanceAnalysis relevance) {
    this.relevance = relevance;
    atomWords = Math.max(1, Bits.wordCount(relevance.atoms.size()));
    Set<KeyDef<?>> ordered = new LinkedHashSet<>();
    relevance.readers.keySet().stream().filter(this::mustCarry).forEach(ordered::add);
    stateWords = atomWords + ordered.size();
    ordered.addAll(relevance.readers.keySet());
    keys = ordered.toArray(KeyDef<?>[]::new);
    valueMatters = new boolean[keys.length];
    for (int i = 0; i < keys.length; i++) {
      slots.put(keys[i], atomWords + i);
      valueMatters[i] = atomWords + i < stateWords || !onlyComparedWithConstants(keys[i]);
    }
    entitySlot = atomWords + keys.length;
    valueSlot = entitySlot + 1;
    size = valueSlot + 1;
  }

  /** Returns the key's slot as the operator sees it, or as the goal does if that is null. */
  int slot(KeyDef<?> key, @Nullable OperatorDef reader) {
    if (reader != null && reader.isParameter(key)) {
      return key.equals(reader.entity()) ? entitySlot : valueSlot;
    }
    return Objects.requireNonNull(slots.get(key));
  }

  KeyDef<?> keyAt(int slot) {
    return keys[slot - atomWords];
  }

  boolean carries(KeyDef<?> key) {
    return slots.getOrDefault(key, size) < stateWords;
  }

  /** Returns whether nothing reads the key but comparisons with constants. */
  boolean onlyComparedWithConstants(KeyDef<?> key) {
    return !relevance.watched.contains(key)
        && checksOn(key).allMatch(ConditionDef.Constant.class::isInstance);
  }

  Stream<ConditionDef> checksOn(KeyDef<?> key) {
    return relevance.atomsReading(key).stream().map(relevance.atoms::get);
  }

  private boolean mustCarry(KeyDef<?> key) {
    List<EffectDef> changes = relevance.changesTo(key);
    if (!onlyComparedWithConstants(key)) {
      return !changes.isEmpty();
    }
    return changes.stream().anyMatch(change -> change.kind() != EffectDef.Kind.SET)
        && !checksOn(key).allMatch(EffectInfluence::ignoresValue);
  }
}
