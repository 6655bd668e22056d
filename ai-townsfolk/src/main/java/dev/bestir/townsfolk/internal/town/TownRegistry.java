package dev.bestir.townsfolk.internal.town;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.internal.state.Goods;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds a town's sites and people by entity, or by village and kind, and counts the goods that were
 * made and spent.
 */
public final class TownRegistry {

  public static final int MAX_VILLAGES = 1_000_000;

  private static final int KINDS = Sites.Kind.values().length;

  public final long[] made = new long[Goods.ALL.size()];
  public final long[] spent = new long[Goods.ALL.size()];
  public final List<TownEntity> all = new ArrayList<>();
  public long lastSite;

  private final LongIntHashMap indexes = new LongIntHashMap();

  /** A village's lists follow each other, in the order of the kinds. */
  private final List<List<TownEntity>> sites = new ArrayList<>();

  public int villages() {
    return sites.size() / KINDS;
  }

  public int addVillage() {
    for (int kind = 0; kind < KINDS; kind++) {
      sites.add(new ArrayList<>());
    }
    return villages() - 1;
  }

  public List<TownEntity> sites(long village, Sites.Kind kind) {
    return village < 0 || village >= villages()
        ? List.of()
        : sites.get((int) village * KINDS + kind.ordinal());
  }

  public @Nullable TownEntity find(long entity) {
    int index = indexes.getIfAbsent(entity, -1);
    return index < 0 ? null : all.get(index);
  }

  public TownEntity require(long entity) {
    TownEntity entry = find(entity);
    if (entry == null) {
      throw new IllegalArgumentException("#" + entity + " is no site or person of this town");
    }
    return entry;
  }

  public void add(TownEntity entry) {
    boolean visitor = entry.kind == null && entry.village == Key.NONE;
    if (!visitor && (entry.village < 0 || entry.village >= villages())) {
      throw new IllegalArgumentException("There is no village " + entry.village);
    }
    if (entry.name.length() > 100 || indexes.containsKey(entry.entity)) {
      throw new IllegalArgumentException(
          "#" + entry.entity + " is there already, or has a name of over 100 characters");
    }
    indexes.put(entry.entity, all.size());
    all.add(entry);
    if (entry.kind != null) {
      sites(entry.village, entry.kind).add(entry);
    }
  }

  public void remove(TownEntity entry) {
    for (Good good : Goods.ALL) {
      adjustStock(entry, good, -entry.goods[good.ordinal()]);
    }
    int index = indexes.removeKeyIfAbsent(entry.entity, -1);
    TownEntity last = all.remove(all.size() - 1);
    if (index < all.size()) {
      all.set(index, last);
      indexes.put(last.entity, index);
    }
    if (entry.kind != null) {
      sites(entry.village, entry.kind).remove(entry);
    }
  }

  /** Goods are created and destroyed only here, so that the totals stay right. */
  public void adjustStock(TownEntity entry, Good good, int amount) {
    entry.goods[good.ordinal()] += amount;
    (amount > 0 ? made : spent)[good.ordinal()] += Math.abs(amount);
  }
}
