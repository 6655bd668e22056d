package dev.bestir.townsfolk.grid;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.jspecify.annotations.Nullable;

/** Every site and person, by entity and by village and kind, and the ledger of goods. */
final class Register {
  static final List<Good> GOODS = List.of(Good.values());

  private static final int KINDS = Sites.Kind.values().length;

  final long[] made = new long[GOODS.size()];
  final long[] spent = new long[GOODS.size()];
  final List<Holder> all = new ArrayList<>();
  long lastSite;

  private final LongIntHashMap indexes = new LongIntHashMap();

  /** A village's lists follow each other, in the order of the kinds. */
  private final List<List<Holder>> sites = new ArrayList<>();

  int villages() {
    return sites.size() / KINDS;
  }

  int addVillage() {
    for (int kind = 0; kind < KINDS; kind++) {
      sites.add(new ArrayList<>());
    }
    return villages() - 1;
  }

  List<Holder> sites(long village, Sites.Kind kind) {
    return village < 0 || village >= villages()
        ? List.of()
        : sites.get((int) village * KINDS + kind.ordinal());
  }

  @Nullable Holder find(long entity) {
    int index = indexes.getIfAbsent(entity, -1);
    return index < 0 ? null : all.get(index);
  }

  Holder require(long entity) {
    Holder holder = find(entity);
    if (holder == null) {
      throw new IllegalArgumentException("#" + entity + " is no site or person of this town");
    }
    return holder;
  }

  void add(Holder holder) {
    boolean visitor = holder.kind == null && holder.village == Key.NONE;
    if (!visitor && (holder.village < 0 || holder.village >= villages())) {
      throw new IllegalArgumentException("There is no village " + holder.village);
    }
    if (holder.name.length() > 100 || indexes.containsKey(holder.entity)) {
      throw new IllegalArgumentException(
          "#" + holder.entity + " is there already, or has a name of over 100 characters");
    }
    indexes.put(holder.entity, all.size());
    all.add(holder);
    if (holder.kind != null) {
      sites(holder.village, holder.kind).add(holder);
    }
  }

  void remove(Holder holder) {
    for (Good good : GOODS) {
      change(holder, good, -holder.goods[good.ordinal()]);
    }
    int index = indexes.removeKeyIfAbsent(holder.entity, -1);
    Holder last = all.remove(all.size() - 1);
    if (index < all.size()) {
      all.set(index, last);
      indexes.put(last.entity, index);
    }
    if (holder.kind != null) {
      sites(holder.village, holder.kind).remove(holder);
    }
  }

  /** The only way in which goods come into being or cease to be. */
  void change(Holder holder, Good good, int amount) {
    holder.goods[good.ordinal()] += amount;
    (amount > 0 ? made : spent)[good.ordinal()] += Math.abs(amount);
  }

  void write(DataOutputStream out) throws IOException {
    out.writeLong(lastSite);
    for (int i = 0; i < made.length; i++) {
      out.writeLong(made[i]);
      out.writeLong(spent[i]);
    }
    out.writeInt(all.size());
    out.writeInt(villages());
    // Sites are numbered downwards as they are added, so this is also each village's own order.
    for (Holder holder :
        all.stream()
            .sorted(Comparator.<Holder>comparingLong(each -> each.entity).reversed())
            .toList()) {
      holder.write(out);
    }
  }

  void read(DataInputStream in) throws IOException {
    lastSite = in.readLong();
    for (int i = 0; i < made.length; i++) {
      made[i] = in.readLong();
      spent[i] = in.readLong();
    }
    int holders = in.readInt();
    int villages = in.readInt();
    if (villages > GridTown.MOST_VILLAGES) {
      throw new IllegalArgumentException("it has too many villages");
    }
    while (villages() < villages) {
      addVillage();
    }
    for (int i = 0; i < holders; i++) {
      add(Holder.read(in));
    }
  }
}
