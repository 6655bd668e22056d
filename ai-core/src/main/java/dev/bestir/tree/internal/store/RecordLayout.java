package dev.bestir.tree.internal.store;

import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The slots of one kind of record. This is the heart of the record store.
 *
 * <p>All that an agent remembers is in one array of longs, its <i>record</i>. A layout cuts the
 * record into {@link Slot}s: named, typed runs of bits, each packed into the first word that has
 * room. Zero bits mean unknown, so a new array is an empty record. A table's slot holds an address
 * in the engine's {@link TableArena}, where each row is a small record of its own.
 *
 * <p>The engine's slots come first, then the archetype's facts and cells, which last for life. Each
 * tree is laid out as an {@linkplain #overlay overlay} on the bits that those leave free. An agent
 * runs one tree at a time, so all of its trees share the same bits.
 *
 * <p>So a turn fetches one array and allocates nothing, and saving, shifting time and clearing
 * references to removed entities all walk the slots, with no list of fields to keep up. A slot is
 * saved by name and type, never by position.
 *
 * <p>A layout is filled at boot, and only read afterwards.
 */
public final class RecordLayout {
  private static final int SMALL_INT_BITS = 20;

  private final List<Slot> slots = new ArrayList<>();
  private final Map<String, Integer> maxima = new HashMap<>();
  private final IntArrayList bitsUsed = new IntArrayList();
  private final Map<KeyDef<?>, Slot> plainFacts = new HashMap<>();
  private String stamp = "";

  /** Returns a layout with the same slots, to which more can be added. */
  public RecordLayout copy() {
    RecordLayout copy = overlay();
    copy.slots.addAll(slots);
    copy.maxima.putAll(maxima);
    return copy;
  }

  /** Returns an empty layout whose slots go in the bits that this one leaves free. */
  public RecordLayout overlay() {
    RecordLayout overlay = new RecordLayout();
    overlay.bitsUsed.addAll(bitsUsed);
    overlay.plainFacts.putAll(plainFacts);
    return overlay;
  }

  /** Notes that reading the slot is all there is to reading the fact, so that trees may do so. */
  public Slot markPlain(KeyDef<?> key, Slot slot) {
    plainFacts.put(key, slot);
    return slot;
  }

  @Nullable Slot plainSlot(KeyDef<?> key) {
    return plainFacts.get(key);
  }

  public Slot add(String name, ValueType type) {
    return add(name, type, List.of());
  }

  /** Adds a slot for a key's fact. An int with a small range fits in the gap beside a time. */
  public Slot add(String name, KeyDef<?> key) {
    long edge = (1L << (SMALL_INT_BITS - 1)) - 1;
    return key.type == ValueType.INT && key.min > -edge && key.max < edge
        ? add(name, Slot.Role.FACT, key.type, SMALL_INT_BITS, List.of(), null)
        : add(name, Slot.Role.FACT, key.type, key.constantNames(), null);
  }

  /** Adds a slot for the numbers from 0 to {@code max}. */
  public Slot addCount(String name, int max) {
    maxima.put(name, max);
    return add(name, Slot.Role.BUILT_IN, ValueType.SHORT, bitsFor(max), List.of(), null);
  }

  /** Takes a bit for a flag that isn't listed among the slots, and so is never saved or copied. */
  public Slot addUnsavedFlag(String name) {
    add(name, Slot.Role.BUILT_IN, ValueType.SHORT, 1, List.of(), null);
    return slots.remove(slots.size() - 1);
  }

  /**
   * Lists a slot of no bits, whose name is saved with the layout and so tells a load of a change.
   */
  public void stamp(String name) {
    stamp = name;
    slots.add(new Slot(name, Slot.Role.BUILT_IN, ValueType.BOOL, 0, 0, 0, 1, List.of(), null));
  }

  /** Returns the name that it was stamped with, or "". */
  public String stamp() {
    return stamp;
  }

  /** Returns the largest number that a slot for counts may hold. */
  public long most(Slot slot) {
    Integer max = maxima.get(slot.name());
    return max == null ? slot.mask() - 1 : max;
  }

  public Slot add(String name, ValueType type, List<String> constants) {
    return add(name, Slot.Role.BUILT_IN, type, constants, null);
  }

  public Slot add(String name, CellDef cell) {
    return add(name, Slot.Role.CELL, cell.type, cell.constants(), cell.table());
  }

  private Slot add(
      String name,
      Slot.Role role,
      ValueType type,
      List<String> constants,
      @Nullable TableDef table) {
    int bits = type == ValueType.ENUM ? bitsFor(constants.size() - 1) : type.bits;
    return add(name, role, type, bits, constants, table);
  }

  private Slot add(
      String name,
      Slot.Role role,
      ValueType type,
      int bits,
      List<String> constants,
      @Nullable TableDef table) {
    int word = 0;
    while (word < bitsUsed.size() && bitsUsed.get(word) + bits > Long.SIZE) {
      word++;
    }
    if (word == bitsUsed.size()) {
      bitsUsed.add(0);
    }
    int shift = bitsUsed.get(word);
    bitsUsed.set(word, shift + bits);
    Slot slot =
        new Slot(
            name,
            role,
            type,
            word,
            shift,
            -1L >>> (Long.SIZE - bits),
            bias(type, bits),
            constants,
            table);
    slots.add(slot);
    return slot;
  }

  public List<Slot> slots() {
    return Collections.unmodifiableList(slots);
  }

  /** Returns the slots that hold the type, themselves or in a table's column. */
  public Slot[] holding(ValueType type) {
    return slots.stream()
        .filter(slot -> slot.type() == type || (slot.table() != null && slot.table().has(type)))
        .toArray(Slot[]::new);
  }

  public int wordCount() {
    return bitsUsed.size();
  }

  private static int bitsFor(int max) {
    return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(max + 1L));
  }

  private static long bias(ValueType type, int bits) {
    return switch (type) {
      case BOOL, SHORT, ENUM, SYMBOL, TABLE -> 1;
      case INT -> 1L << (bits - 1);
      case TIME -> Slot.TIME_BIAS;
      case LONG, REAL, ENTITY, PLACE -> Long.MIN_VALUE;
    };
  }
}
