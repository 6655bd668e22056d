package dev.bestir.townsfolk.internal.town;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A site or a person of a town, with its inventory. */
public final class TownEntity {
  private static final int GOODS = Good.values().length;

  public final long entity;

  /** Null for a person. */
  public final Sites.@Nullable Kind kind;

  public final String name;
  public final long village;
  public final long place;
  public final int[] goods = new int[GOODS];
  public final StockPolicy[] policies = new StockPolicy[GOODS];

  public int capacity;
  public long owner = Key.NONE;

  /** For a person, the furniture that it is on. For furniture, the person on it. */
  public long mountedWith = Key.NONE;

  /** How many of a field's jobs are done. */
  int cropStage;

  /** When a field or a tree is next ready, or a hearth's log is spent. */
  long dueAt;

  public TownEntity(long entity, Sites.@Nullable Kind kind, String name, long village, long place) {
    this.entity = entity;
    this.kind = kind;
    this.name = name;
    this.village = village;
    this.place = place;
    Arrays.fill(policies, StockPolicy.NONE);
  }

  public int room() {
    int room = capacity;
    for (int count : goods) {
      room -= count;
    }
    return Math.max(0, room);
  }
}
