package dev.bestir.sandbox.dungeon;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everyone who has been in the dungeon since it was last reset, the dead included. */
final class Roster {
  private static final Entry STRANGER = new Entry(0, "", "someone", false);

  private final List<Entry> entries = new ArrayList<>();

  /** One body. Its kind is its archetype, or a player's class. */
  record Entry(long entity, String kind, String name, boolean summoned) {}

  /** Adds a body, and numbers its name unless it is the only one of its kind. */
  void add(long entity, String kind, boolean unique, boolean summoned) {
    long number = 1 + all().filter(entry -> entry.kind.equals(kind)).count();
    String name = kind.replace('_', ' ') + (unique ? "" : " " + number);
    entries.add(new Entry(entity, kind, name, summoned));
  }

  Stream<Entry> all() {
    return entries.stream();
  }

  Entry get(long entity) {
    return all().filter(entry -> entry.entity == entity).findAny().orElse(STRANGER);
  }

  long firstOf(String kind) {
    return all().filter(entry -> entry.kind.equals(kind)).findFirst().orElse(STRANGER).entity;
  }

  void clear() {
    entries.clear();
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(entries.size());
    for (Entry entry : entries) {
      out.writeLong(entry.entity);
      out.writeUTF(entry.kind);
      out.writeUTF(entry.name);
      out.writeBoolean(entry.summoned);
    }
  }

  void read(DataInput in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      entries.add(new Entry(in.readLong(), in.readUTF(), in.readUTF(), in.readBoolean()));
    }
  }
}
