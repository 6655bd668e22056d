package dev.bestir.domain;

import dev.bestir.domain.internal.DataEntries;
import dev.bestir.domain.internal.EngineAgent;
import dev.bestir.fact.Field;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import dev.bestir.fact.internal.Names;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A kind of named entry that belongs to no archetype, such as a loot table. Entries are written in
 * files that have no {@code identifier}, and are loaded, checked and reloaded with the profiles.
 * Immutable, and declared by {@link Vocabulary#data}.
 *
 * <p>An entry's id follows from its name alone, so an agent can keep it in a {@code Cell.ofLong}
 * across reloads, saves and zones. The id 0, which an empty cell reads as, is no entry's.
 *
 * @param <T> the type of an entry
 */
public final class NamedData<T> {
  private final Field<T> entry;

  /** One entry. Immutable. */
  public sealed interface Entry<T> permits DataEntries.Defined {
    /** Returns its id, which follows from its name. */
    long id();

    /** Returns its name, as it was written. */
    String name();

    /** Returns what the file says of it. */
    T value();
  }

  /** All the data of one load, for {@link Vocabulary#checksData}. The library implements this. */
  public interface Loaded {
    /** Returns the entries of a kind, in the order in which they were written. */
    <T> List<Entry<T>> all(NamedData<T> kind);

    /** Refuses the load, and reports the cause at the line of the entry with this id. */
    void refuse(NamedData<?> kind, long id, String cause);
  }

  private NamedData(Field<T> entry) {
    this.entry = entry;
  }

  /**
   * Returns the kind whose entries the field describes. In a file, the field's name holds a map
   * from names to entries.
   *
   * @throws IllegalArgumentException if the field's name is dotted
   */
  public static <T> NamedData<T> of(Field<T> entry) {
    Names.check("section", entry.name());
    return new NamedData<>(entry);
  }

  /** Returns the field that describes an entry. */
  public Field<T> entry() {
    return entry;
  }

  /** Returns a field that names an entry, and whose value is its id, or 0 if it is left out. */
  public Field<Long> reference(String name) {
    return FieldDef.<Long>required(name, new FieldShape.Reference(entry.name())).orElse(0L);
  }

  /**
   * Returns a field for a map from entries' names to values, as in {@code {grain: 3, wood: 1}}. It
   * gives each value by its entry's id, in the order written, and is empty if it is left out.
   */
  public <V> Field<Map<Long, V>> keyed(String name, Field<V> value) {
    return FieldDef.<Map<Long, V>>required(
            name, new FieldShape.KeyedBy(entry.name(), FieldDef.of(value)))
        .orElse(Map.of());
  }

  /**
   * Returns every entry, in the order in which they were written. It is the same list until the
   * next reload, so it shows when something derived from it is out of date.
   */
  public List<Entry<T>> all(Context context) {
    return entries(context).all();
  }

  /**
   * Returns the id of the entry with this name, in any letter case.
   *
   * @throws IllegalArgumentException if there is none
   */
  public long id(Context context, String name) {
    return entries(context).require(name);
  }

  /**
   * Returns an entry, or null if the present files have none with this id. It allocates nothing.
   */
  @SuppressWarnings("unchecked") // The loader made the value by this kind's field.
  public @Nullable T get(Context context, long id) {
    return id == 0 ? null : (T) entries(context).value(id);
  }

  /** Returns an entry's name as it was written, or "" if there is none with this id. */
  public String name(Context context, long id) {
    return entries(context).name(id);
  }

  @Override
  public String toString() {
    return entry.name();
  }

  private DataEntries entries(Context context) {
    return EngineAgent.of(context).entries(FieldDef.of(entry));
  }
}
