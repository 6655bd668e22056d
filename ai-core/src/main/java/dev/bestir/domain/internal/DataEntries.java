package dev.bestir.domain.internal;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The entries of one kind of named data. It is filled by a load, and only read afterwards. */
public final class DataEntries {
  private final String section;
  private final List<String> inOrder = new ArrayList<>();
  private final LongObjectHashMap<String> names = new LongObjectHashMap<>();
  private final LongObjectHashMap<Object> values = new LongObjectHashMap<>();
  private final List<NamedData.Entry<?>> defined = new ArrayList<>();
  private final List<NamedData.Entry<?>> view = Collections.unmodifiableList(defined);
  private long hash;

  public DataEntries(String section) {
    this.section = section;
  }

  /** Ids are saved, so this can't change. */
  public static long idOf(String name) {
    return Raw.hash(Names.fold(name));
  }

  /** Makes a name known, so that entries can refer to it before it has a value. */
  public void declare(String name) {
    inOrder.add(name);
    names.put(idOf(name), name);
  }

  /** {@code plain} is the entry as maps, lists, strings and numbers. */
  public void define(String name, Object value, String plain) {
    hash += Raw.hash(name + plain);
    values.put(idOf(name), value);
    defined.add(new Defined<>(idOf(name), name, value));
  }

  @SuppressWarnings("unchecked") // The loader made each value by this kind's field.
  public <T> List<NamedData.Entry<T>> all() {
    return (List<NamedData.Entry<T>>) (List<?>) view;
  }

  /** Returns a hash of all entries, whatever their order. */
  public long hash() {
    return hash;
  }

  public List<String> names() {
    return inOrder;
  }

  public boolean has(String name) {
    return names.containsKey(idOf(name));
  }

  public long require(String name) {
    if (!has(name)) {
      throw new IllegalArgumentException(
          "There is no '" + name + "' under '" + section + "'" + Names.suggestion(name, inOrder));
    }
    return idOf(name);
  }

  public @Nullable Object value(long id) {
    return values.get(id);
  }

  public String name(long id) {
    return names.getIfAbsent(id, () -> "");
  }

  /** One entry of a file. */
  public record Defined<T>(long id, String name, T value) implements NamedData.Entry<T> {}
}
