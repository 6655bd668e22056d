package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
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
final class Layout {
  final int atomWords;
  final int stateWords;
  final int entitySlot;
  final int valueSlot;
  final int size;

  /** The relevant keys in order of slot, from slot {@code atomWords} on. */
  final KeyDef<?>[] keys;

  /** For each key, whether its value says more than the bits of its atoms do. */
  final boolean[] valueMatters;

  private final Relevance relevance;
  private final Map<KeyDef<?>, Integer> slots = new HashMap<>();

  Layout(Relevance relevance) {
    this.relevance = relevance;
    atomWords = Math.max(1, Bits.words(relevance.atoms.size()));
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

  boolean carries(KeyDef<?> key) {
    return slots.getOrDefault(key, size) < stateWords;
  }

  /** Returns whether nothing reads the key but comparisons with constants. */
  boolean onlyComparedWithConstants(KeyDef<?> key) {
    return !relevance.watched.contains(key)
        && checksOn(key).allMatch(Check.Constant.class::isInstance);
  }

  Stream<Check> checksOn(KeyDef<?> key) {
    return relevance.atomsReading(key).stream().map(relevance.atoms::get);
  }

  private boolean mustCarry(KeyDef<?> key) {
    List<Change> changes = relevance.changesTo(key);
    if (!onlyComparedWithConstants(key)) {
      return !changes.isEmpty();
    }
    return changes.stream().anyMatch(change -> change.kind() != Change.Kind.SET)
        && !checksOn(key).allMatch(Influence::ignoresValue);
  }
}
