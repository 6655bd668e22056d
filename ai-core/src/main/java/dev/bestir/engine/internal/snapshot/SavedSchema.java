package dev.bestir.engine.internal.snapshot;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names and types of one kind of record, as the data describes it. */
final class SavedSchema {
  /** The types by their letters in the data, which never change. */
  private static final String LETTERS = "bhilrnseptT";

  private static final List<ValueType> TYPES =
      List.of(
          ValueType.BOOL,
          ValueType.SHORT,
          ValueType.INT,
          ValueType.LONG,
          ValueType.REAL,
          ValueType.ENUM,
          ValueType.SYMBOL,
          ValueType.ENTITY,
          ValueType.PLACE,
          ValueType.TIME,
          ValueType.TABLE);

  /** Whose record it is: an archetype, a kind of group, or the hash of a tree's structure. */
  final String owner;

  final List<Field> fields;

  private final Set<String> fieldNames;
  private final IdentityHashMap<RecordLayout, FieldMapping[]> matches = new IdentityHashMap<>();
  private final IdentityHashMap<CompiledTree, Boolean> fitted = new IdentityHashMap<>();

  /** One saved slot. */
  record Field(String name, ValueType type, List<String> constants, List<Field> columns) {}

  SavedSchema(ByteSource in) {
    this.owner = in.text();
    this.fields = read(in, false);
    this.fieldNames = fields.stream().map(Field::name).collect(Collectors.toSet());
  }

  static void write(ByteSink out, String owner, Slot[] slots) {
    out.text(owner);
    write(out, slots);
  }

  private static void write(ByteSink out, Slot[] slots) {
    out.unsigned(slots.length);
    for (Slot slot : slots) {
      out.text(slot.name());
      out.unsigned(LETTERS.charAt(TYPES.indexOf(slot.type())));
      TableDef table = slot.table();
      if (table != null) {
        write(out, table.columns);
      } else if (slot.type() == ValueType.ENUM) {
        out.unsigned(slot.constants().size());
        slot.constants().forEach(out::text);
      }
    }
  }

  private static List<Field> read(ByteSource in, boolean inTable) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int left = in.count(); left > 0; left--) {
      String name = in.text();
      in.require(names.add(name), "two fields have one name");
      int letter = LETTERS.indexOf(in.upTo(Byte.MAX_VALUE, "a type is unknown"));
      in.require(letter >= 0, "a type is unknown");
      ValueType type = TYPES.get(letter);
      in.require(!inTable || type != ValueType.TABLE, "a table holds a table");
      fields.add(
          new Field(
              name,
              type,
              type == ValueType.ENUM
                  ? Stream.generate(in::text).limit(in.count()).toList()
                  : List.of(),
              type == ValueType.TABLE ? read(in, true) : List.of()));
    }
    in.require(!inTable || !fields.isEmpty(), "a table has no columns");
    return fields;
  }

  /** Returns whether this is a position in a tree of that structure, with all its leaves' cells. */
  boolean fits(CompiledTree tree) {
    Boolean fits = fitted.get(tree);
    if (fits == null) {
      fits =
          owner.equals(RecordWriter.nameOf(tree))
              && tree.layout.slots().stream()
                  .allMatch(
                      slot -> fieldNames.contains(slot.name()) || slot.role() != Slot.Role.CELL);
      fitted.put(tree, fits);
    }
    return fits;
  }

  boolean hasStampOf(RecordLayout layout) {
    return fieldNames.contains(layout.stamp());
  }

  /** Returns where each field goes in the layout. */
  FieldMapping[] in(RecordLayout layout) {
    FieldMapping[] found = matches.get(layout);
    if (found == null) {
      found = FieldMapping.all("", fields, layout.slots(), layout);
      matches.put(layout, found);
    }
    return found;
  }
}
