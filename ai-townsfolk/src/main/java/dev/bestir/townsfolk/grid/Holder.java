package dev.bestir.townsfolk.grid;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A site or a person, with what it holds. */
final class Holder {
  private static final int GOODS = Good.values().length;

  final long entity;

  /** Null for a person. */
  final Sites.@Nullable Kind kind;

  final String name;
  final long village;
  final long place;
  final int[] goods = new int[GOODS];
  final StockPolicy[] policies = new StockPolicy[GOODS];

  int capacity;
  long owner = Key.NONE;

  /** For a person the piece that it is on, and for a piece the person. */
  long mount = Key.NONE;

  /** How many of a field's jobs are done. */
  int stage;

  /** When a field or a tree is next ready, or a hearth's log is spent. */
  long dueAt;

  Holder(long entity, Sites.@Nullable Kind kind, String name, long village, long place) {
    this.entity = entity;
    this.kind = kind;
    this.name = name;
    this.village = village;
    this.place = place;
    Arrays.fill(policies, StockPolicy.NONE);
  }

  int room() {
    int room = capacity;
    for (int count : goods) {
      room -= count;
    }
    return Math.max(0, room);
  }

  void write(DataOutputStream out) throws IOException {
    out.writeLong(entity);
    out.writeUTF(kind == null ? "" : kind.name());
    out.writeUTF(name);
    out.writeLong(village);
    out.writeLong(place);
    out.writeInt(capacity);
    out.writeLong(owner);
    out.writeLong(mount);
    out.writeInt(stage);
    out.writeLong(dueAt);
    for (int i = 0; i < GOODS; i++) {
      out.writeInt(goods[i]);
      out.writeInt(policies[i].keep());
      out.writeInt(policies[i].rationBelow());
      out.writeInt(policies[i].target());
    }
  }

  static Holder read(DataInputStream in) throws IOException {
    long entity = in.readLong();
    String kind = in.readUTF();
    Holder holder =
        new Holder(
            entity,
            kind.isEmpty() ? null : Sites.Kind.valueOf(kind),
            in.readUTF(),
            in.readLong(),
            in.readLong());
    holder.capacity = in.readInt();
    holder.owner = in.readLong();
    holder.mount = in.readLong();
    holder.stage = in.readInt();
    holder.dueAt = in.readLong();
    for (int i = 0; i < GOODS; i++) {
      holder.goods[i] = in.readInt();
      int keep = in.readInt();
      int rationBelow = in.readInt();
      holder.policies[i] =
          StockPolicy.upTo(in.readInt()).withKeep(keep).withRationBelow(rationBelow);
    }
    return holder;
  }
}
