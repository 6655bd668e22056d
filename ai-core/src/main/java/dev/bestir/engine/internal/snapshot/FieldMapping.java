package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.internal.model.SavedNames;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A saved field, and the slot of today's that takes its values. */
final class FieldMapping {
  private static final Set<ValueType> WHOLE =
      Set.of(ValueType.SHORT, ValueType.INT, ValueType.LONG);

  final SavedSchema.Field field;

  /** Null if there is none. */
  final @Nullable Slot slot;

  final FieldMapping[] columns;

  /** Whether the loss of a value has been put in the report. */
  boolean reported;

  private final String prefix;
  private final int[] constants;
  private final long most;

  private FieldMapping(
      String prefix, SavedSchema.Field field, @Nullable Slot slot, RecordLayout layout) {
    this.field = field;
    this.prefix = prefix;
    this.slot = slot;
    TableDef table = slot == null ? null : slot.table();
    this.columns =
        all(
            table == null ? "" : field.name() + ", column ",
            field.columns(),
            table == null ? List.of() : Arrays.asList(table.columns),
            layout);
    List<String> today = slot == null ? List.of() : slot.constants();
    this.constants = field.constants().stream().mapToInt(today::indexOf).toArray();
    this.most = slot == null ? 0 : layout.most(slot);
  }

  static FieldMapping[] all(
      String prefix, List<SavedSchema.Field> fields, List<Slot> slots, RecordLayout layout) {
    Map<String, Slot> unclaimed = new HashMap<>();
    slots.forEach(slot -> unclaimed.put(slot.name(), slot));
    Map<String, Slot> found = new HashMap<>();
    List<String> strays = new ArrayList<>();
    for (SavedSchema.Field field : fields) {
      Slot slot = unclaimed.remove(field.name());
      if (slot == null) {
        strays.add(field.name());
      } else {
        found.put(field.name(), slot);
      }
    }
    Map<String, String> moved = SavedNames.byBareName(unclaimed.keySet());
    SavedNames.byBareName(strays)
        .forEach((bare, name) -> found.put(name, unclaimed.get(moved.getOrDefault(bare, ""))));
    return fields.stream()
        .map(
            field -> {
              Slot slot = found.get(field.name());
              return new FieldMapping(
                  prefix, field, slot != null && takes(slot, field.type()) ? slot : null, layout);
            })
        .toArray(FieldMapping[]::new);
  }

  String label() {
    return prefix + field.name();
  }

  boolean isEngineSlot() {
    return prefix.isEmpty() && SavedNames.isEngineSlot(field.name());
  }

  private static boolean takes(Slot slot, ValueType saved) {
    return slot.type() == saved
        || (WHOLE.contains(saved)
            && (WHOLE.contains(slot.type()) || slot.type() == ValueType.REAL));
  }

  /** Returns a saved value as the slot holds it, or {@link Raw#UNKNOWN} if it can't. */
  long convert(Slot target, long raw) {
    return switch (target.type()) {
      case BOOL -> raw == 0 || raw == 1 ? raw : Raw.UNKNOWN;
      case SHORT -> raw >= 0 && raw <= most ? raw : Raw.UNKNOWN;
      case INT -> raw == (int) raw ? raw : Raw.UNKNOWN;
      case ENUM -> constants[(int) raw] < 0 ? Raw.UNKNOWN : constants[(int) raw];
      case REAL -> field.type() == ValueType.REAL ? raw : Raw.ofReal((double) raw);
      default -> raw;
    };
  }
}
