package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Program;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.IdentityHashMap;

/**
 * Writes records from their layouts, so that no list of fields can miss one. A shape or a symbol is
 * spelt out where it is first used, and numbered in that order. Equal states therefore give equal
 * bytes, whatever the engine's own numbers and addresses are.
 */
final class RecordWriter {
  final ByteSink out;
  private final Realm realm;
  private final IdentityHashMap<Layout, Shape> shapes = new IdentityHashMap<>();
  private final int[] symbolNumbers;
  private int symbolsWritten;
  private long lastPlace;

  private static final class Shape {
    final int number;
    final Slot[] slots;

    Shape(int number, Layout layout) {
      this.number = number;
      this.slots = layout.slots().toArray(Slot[]::new);
    }
  }

  RecordWriter(Realm realm, long expectedBytes) {
    this.realm = realm;
    this.out = Envelope.begin(expectedBytes);
    this.symbolNumbers = new int[realm.symbols.size()];
    out.unsigned(realm.now);
  }

  void agent(Mind mind) {
    realm.graves.cleared(mind);
    out.signed(mind.entity);
    record(mind.archetype.identifier, mind.archetype.record.layout, mind.words);
    Action action = mind.running();
    out.unsigned(action == null ? 0 : 1);
    if (action != null) {
      Program program = action.program;
      record(shapes.containsKey(program.layout) ? "" : nameOf(program), program.layout, mind.words);
    }
  }

  static String nameOf(Program program) {
    return Long.toHexString(program.shape);
  }

  void record(String owner, Layout layout, long[] words) {
    Shape shape = shapes.get(layout);
    if (shape == null) {
      shape = new Shape(shapes.size(), layout);
      shapes.put(layout, shape);
      out.unsigned(shape.number);
      SavedShape.write(out, owner, shape.slots);
    } else {
      out.unsigned(shape.number);
    }
    lastPlace = 0;
    values(shape.slots, words, 0);
  }

  private void values(Slot[] slots, long[] words, int base) {
    int present = out.reserve((slots.length + 7) >>> 3);
    for (int i = 0; i < slots.length; i++) {
      long raw = slots[i].get(words, base);
      if (raw != Raw.UNKNOWN) {
        out.setBit(present, i);
        value(slots[i], raw);
      }
    }
  }

  private void value(Slot slot, long raw) {
    switch (slot.type()) {
      case BOOL, SHORT, ENUM -> out.unsigned(raw);
      case INT, ENTITY -> out.signed(raw);
      case TIME -> out.signed(raw - realm.now);
      case LONG -> out.sparse(raw);
      case REAL -> out.sparse(Double.doubleToRawLongBits(Raw.toReal(raw)));
      case PLACE -> {
        out.sparse(raw ^ lastPlace);
        lastPlace = raw;
      }
      case SYMBOL -> symbol((int) raw);
      case TABLE -> rows(requireNonNull(slot.table()), (int) raw);
    }
  }

  private void symbol(int symbol) {
    if (symbolNumbers[symbol] == 0) {
      out.unsigned(symbolsWritten);
      out.text(realm.symbols.name(symbol));
      symbolNumbers[symbol] = ++symbolsWritten;
    } else {
      out.unsigned(symbolNumbers[symbol] - 1L);
    }
  }

  private void rows(TableDef table, int address) {
    int rows = realm.arena.rows(address);
    out.unsigned(rows);
    for (int row = 0; row < rows; row++) {
      values(table.columns, realm.arena.chunk(address), table.base(address, row));
    }
  }
}
