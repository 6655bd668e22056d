package dev.bestir.engine.internal;

import dev.bestir.domain.internal.Lexicon;
import dev.bestir.domain.internal.Writer;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Slot;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where an archetype finds a key's fact, and who may write it. */
final class FactSlot {
  final KeyDef<?> key;
  final String name;
  final Writer writer;

  /** Null for a permanent fact, whose value is {@link #constant}. */
  final @Nullable Slot slot;

  final long constant;
  final @Nullable Slot expiry;
  final GroupKind.@Nullable Membership membership;

  /** The slot, if the fact is the agent's own and doesn't expire. */
  final @Nullable Slot plain;

  final boolean watched;

  /** The symbols of the senses that write it. */
  final BitSet senses = new BitSet();

  private final Foundation foundation;

  private FactSlot(
      Foundation foundation,
      KeyDef<?> key,
      @Nullable Slot slot,
      long constant,
      @Nullable Slot expiry,
      GroupKind.@Nullable Membership membership) {
    Lexicon lexicon = foundation.catalog.lexicon;
    this.foundation = foundation;
    this.key = key;
    this.name = lexicon.name(key);
    this.writer = lexicon.writer(key);
    this.watched = lexicon.isWatched(key);
    this.slot = slot;
    this.constant = constant;
    this.expiry = expiry;
    this.membership = membership;
    this.plain = expiry == null && !isShared() ? slot : null;
    foundation.catalog.domains.all().stream()
        .flatMap(words -> words.senses.stream())
        .filter(sense -> sense.writes.contains(key))
        .forEach(sense -> senses.set(foundation.symbol("sense", sense.name)));
  }

  static FactSlot stored(Foundation foundation, KeyDef<?> key, Layout layout) {
    String name = foundation.catalog.lexicon.name(key);
    Slot slot = layout.add("key " + name, key);
    Slot expiry = key.spec.expires() ? layout.add("expiry " + name, ValueType.TIME) : null;
    FactSlot fact = new FactSlot(foundation, key, slot, Raw.UNKNOWN, expiry, null);
    if (fact.plain != null) {
      layout.markPlain(key, slot);
    }
    return fact;
  }

  static FactSlot permanent(Foundation foundation, KeyDef<?> key, long value) {
    return new FactSlot(foundation, key, null, value, null, null);
  }

  static FactSlot parameter(Foundation foundation, KeyDef<?> key) {
    Slot slot = key.type == ValueType.ENTITY ? MindSlots.STEP_ENTITY : MindSlots.STEP_VALUE;
    return new FactSlot(foundation, key, slot, Raw.UNKNOWN, null, null);
  }

  FactSlot through(GroupKind.Membership member) {
    return new FactSlot(foundation, key, slot, constant, expiry, member);
  }

  boolean isShared() {
    return key.spec.world() || key.spec.group() != null;
  }

  /** Returns whether the fact is the agent's own, and an empty slot means unknown at any time. */
  boolean isUnknownWhenEmpty() {
    return slot != null && !isShared() && (expiry == null || key.spec.initial() == Raw.UNKNOWN);
  }

  /** Returns the fact on a board, at that board's time. An expired fact is never swept. */
  long read(long[] board, long now) {
    if (slot == null) {
      return constant;
    }
    return expiry != null && now >= expiry.orElse(board, Long.MAX_VALUE)
        ? key.spec.initial()
        : slot.get(board);
  }

  /** Returns whether expiry has changed the value since it was stored. */
  boolean hasLapsed(long[] board, long now) {
    return slot != null && read(board, now) != slot.get(board);
  }

  void reset(long[] board) {
    if (slot != null && writer != Writer.PARAMETER) {
      slot.set(board, key.spec.initial());
    }
  }
}
