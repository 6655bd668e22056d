package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.KeyIndex;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where an archetype finds a key's fact, and who may write it. */
public final class FactSlot {
  public final KeyDef<?> key;
  public final String name;
  public final KeyWriter writer;

  /** Null for a permanent fact, whose value is {@link #constant}. */
  public final @Nullable Slot slot;

  public final long constant;
  public final @Nullable Slot expiry;
  public final GroupKind.@Nullable Membership membership;

  /** The slot, if the fact is the agent's own and doesn't expire. */
  final @Nullable Slot plain;

  public final boolean watched;

  /** The symbols of the senses that write it. */
  public final BitSet senses = new BitSet();

  private final CompiledDomains compiled;

  private FactSlot(
      CompiledDomains compiled,
      KeyDef<?> key,
      @Nullable Slot slot,
      long constant,
      @Nullable Slot expiry,
      GroupKind.@Nullable Membership membership) {
    KeyIndex keyIndex = compiled.catalog.keyIndex;
    this.compiled = compiled;
    this.key = key;
    this.name = keyIndex.name(key);
    this.writer = keyIndex.writer(key);
    this.watched = keyIndex.isWatched(key);
    this.slot = slot;
    this.constant = constant;
    this.expiry = expiry;
    this.membership = membership;
    this.plain = expiry == null && !isShared() ? slot : null;
    compiled.catalog.domains.all().stream()
        .flatMap(domain -> domain.senses.stream())
        .filter(sense -> sense.writes.contains(key))
        .forEach(sense -> senses.set(compiled.symbol(SymbolKind.SENSE, sense.name)));
  }

  static FactSlot stored(CompiledDomains compiled, KeyDef<?> key, RecordLayout layout) {
    String name = compiled.catalog.keyIndex.name(key);
    Slot slot = layout.add(SavedNames.fact(name), key);
    Slot expiry = key.spec.expires() ? layout.add(SavedNames.expiry(name), ValueType.TIME) : null;
    FactSlot fact = new FactSlot(compiled, key, slot, Raw.UNKNOWN, expiry, null);
    if (fact.plain != null) {
      layout.markPlain(key, slot);
    }
    return fact;
  }

  static FactSlot permanent(CompiledDomains compiled, KeyDef<?> key, long value) {
    return new FactSlot(compiled, key, null, value, null, null);
  }

  static FactSlot parameter(CompiledDomains compiled, KeyDef<?> key) {
    Slot slot = key.type == ValueType.ENTITY ? AgentSlots.STEP_ENTITY : AgentSlots.STEP_VALUE;
    return new FactSlot(compiled, key, slot, Raw.UNKNOWN, null, null);
  }

  FactSlot withConstant(long value) {
    return value == constant ? this : permanent(compiled, key, value);
  }

  FactSlot through(GroupKind.Membership member) {
    return new FactSlot(compiled, key, slot, constant, expiry, member);
  }

  public boolean isShared() {
    return key.spec.world() || key.spec.group() != null;
  }

  /** Returns whether the fact is the agent's own, and an empty slot means unknown at any time. */
  boolean isUnknownWhenEmpty() {
    return slot != null && !isShared() && (expiry == null || key.spec.initial() == Raw.UNKNOWN);
  }

  /** Returns the fact on a board, at that board's time. An expired fact is never swept. */
  public long read(long[] board, long now) {
    if (slot == null) {
      return constant;
    }
    return expiry != null && now >= expiry.orElse(board, Long.MAX_VALUE)
        ? key.spec.initial()
        : slot.get(board);
  }

  /** Returns whether expiry has changed the value since it was stored. */
  public boolean hasExpired(long[] board, long now) {
    return slot != null && read(board, now) != slot.get(board);
  }

  public void reset(long[] board) {
    if (slot != null && writer != KeyWriter.PARAMETER) {
      slot.set(board, key.spec.initial());
    }
  }
}
