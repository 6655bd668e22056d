package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.townsfolk.town.HostInventories;
import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every count of goods and coins. A holder has a block of rows, one for each good. Nothing comes or
 * goes but through {@link #change}, so what is held is always what was made and not spent.
 */
public final class StockLedger {
  static final int MOST = 1_000_000_000;
  private static final int MILLIONTHS = 1_000_000;

  private static final Cell.OfLong GOOD = Cell.ofLong("good");
  private static final Cell.OfLong MADE = Cell.ofLong("made");
  private static final Cell.OfLong SPENT = Cell.ofLong("spent");

  /** The goods in the order of a block. Those that a reload took away come last, and are kept. */
  static final Table GOODS = Table.of("goods", TableRow.MOST_ROWS, GOOD, MADE, SPENT).perZone();

  private static final Cell.OfInt COUNT = Cell.ofInt("count");

  /** The millionths of a unit that have spoilt. */
  private static final Cell.OfInt SPOILT = Cell.ofInt("spoilt");

  /** The stock that sets the price. It follows the count slowly, but a trade at once. */
  private static final Cell.OfReal PRICED = Cell.ofReal("priced");

  static final Table COUNTS =
      Table.of("stock", TableRow.MOST_ROWS, COUNT, SPOILT, PRICED).perZone();

  private record Total(long made, long spent) {}

  private record Line(int count, int spoilt, double priced) {}

  private final Context zone;
  private final TownHost host;
  private final @Nullable HostInventories holdings;
  private List<TownData.GoodType> goods = List.of();
  private int width;

  StockLedger(Context zone, TownHost host, @Nullable HostInventories holdings) {
    this.zone = zone;
    this.host = host;
    this.holdings = holdings;
  }

  int count(HolderState holder, int good) {
    if (holdings != null && holdings.owns(holder)) {
      return holdings.count(holder, goods.get(good).name());
    }
    return holder.get(HolderState.BLOCK) == 0 ? 0 : COUNTS.get(zone, rowOf(holder, good), COUNT);
  }

  public int room(HolderState holder, int good) {
    return holdings != null && holdings.owns(holder)
        ? holdings.room(holder, goods.get(good).name())
        : MOST - count(holder, good);
  }

  /** Makes an amount, or destroys a negative one. */
  public void change(HolderState holder, int good, int amount) {
    if (amount != 0) {
      changeUnreported(holder, good, amount);
      report(holder, good);
    }
  }

  /** For one of several changes that belong together. Make them all, and then {@link #report}. */
  void changeUnreported(HolderState holder, int good, int amount) {
    if (amount != 0) {
      tally(good, add(holder, good, amount));
    }
  }

  /** The caller has checked the count and the room. */
  public void move(HolderState from, HolderState to, int good, int amount) {
    moveUnreported(from, to, good, amount);
    report(from, good);
    report(to, good);
  }

  /** Moves goods one way and coins the other. The caller has checked the counts and the room. */
  void trade(HolderState seller, HolderState buyer, int good, int amount, int price) {
    moveUnreported(buyer, seller, TownData.COINS, price);
    move(seller, buyer, good, amount);
    report(buyer, TownData.COINS);
    report(seller, TownData.COINS);
  }

  private void moveUnreported(HolderState from, HolderState to, int good, int amount) {
    tally(good, add(from, good, -amount) + add(to, good, amount));
  }

  void destroyAll(HolderState holder) {
    int[] lost =
        IntStream.range(TownData.COINS + 1, goods.size())
            .filter(good -> count(holder, good) > 0)
            .toArray();
    IntStream.of(lost).forEach(good -> changeUnreported(holder, good, -count(holder, good)));
    IntStream.of(lost).forEach(good -> report(holder, good));
  }

  /** Lets a share of a stock spoil. Fractions of a unit add up. */
  void spoil(HolderState holder, int good, double share) {
    if (holdings == null || !holdings.owns(holder)) {
      int row = rowOf(holder, good);
      long spoilt =
          COUNTS.get(zone, row, SPOILT)
              + (long) (Math.min(1, share) * MILLIONTHS * count(holder, good));
      COUNTS.set(zone, row, SPOILT, (int) (spoilt % MILLIONTHS));
      change(holder, good, (int) -Math.min(count(holder, good), spoilt / MILLIONTHS));
    }
  }

  double pricedStock(HolderState holder, int good) {
    return COUNTS.get(zone, rowOf(holder, good), PRICED);
  }

  void shiftPricedStock(HolderState holder, int good, double amount) {
    COUNTS.set(zone, rowOf(holder, good), PRICED, pricedStock(holder, good) + amount);
  }

  long made(int good) {
    return GOODS.get(zone, good, MADE);
  }

  long spent(int good) {
    return GOODS.get(zone, good, SPENT);
  }

  long held(int good) {
    long held = 0;
    for (int row = good; row < COUNTS.size(zone); row += width) {
      held += COUNTS.get(zone, row, COUNT);
    }
    return held;
  }

  /** Gives a holder its block, unless it has one. */
  void open(HolderState holder) {
    if (holder.get(HolderState.BLOCK) == 0) {
      holder.set(HolderState.BLOCK, 1 + TableRow.addRows(zone, COUNTS, width) / width);
    }
  }

  void requireRoomFor(int holders) {
    TableRow.requireRoom(
        zone, COUNTS, holders * width, "people and stores: 1,000,000 counts of goods are the most");
  }

  /** Puts every block in the order of these goods. */
  void use(TownData data) {
    goods = data.goods;
    List<Long> before =
        IntStream.range(0, GOODS.size(zone)).mapToObj(row -> GOODS.get(zone, row, GOOD)).toList();
    List<Long> after =
        Stream.concat(goods.stream().map(TownData.GoodType::id), before.stream())
            .distinct()
            .toList();
    width = after.size();
    if (!after.equals(before)) {
      reorder(before, after);
    }
  }

  private void reorder(List<Long> before, List<Long> after) {
    int[] was = after.stream().mapToInt(before::indexOf).toArray();
    List<Total> totals =
        IntStream.range(0, before.size())
            .mapToObj(good -> new Total(made(good), spent(good)))
            .toList();
    List<Line> lines =
        IntStream.range(0, COUNTS.size(zone))
            .mapToObj(
                row ->
                    new Line(
                        COUNTS.get(zone, row, COUNT),
                        COUNTS.get(zone, row, SPOILT),
                        COUNTS.get(zone, row, PRICED)))
            .toList();
    int blocks = before.isEmpty() ? 0 : lines.size() / before.size();
    TableRow.addRows(zone, COUNTS, blocks * width - lines.size());
    TableRow.addRows(zone, GOODS, width - before.size());
    for (int good = 0; good < width; good++) {
      Total total = was[good] < 0 ? new Total(0, 0) : totals.get(was[good]);
      GOODS.set(zone, good, GOOD, after.get(good));
      GOODS.set(zone, good, MADE, total.made);
      GOODS.set(zone, good, SPENT, total.spent);
      for (int block = 0; block < blocks; block++) {
        Line line =
            was[good] < 0 ? new Line(0, 0, 0) : lines.get(block * before.size() + was[good]);
        COUNTS.set(zone, block * width + good, COUNT, line.count);
        COUNTS.set(zone, block * width + good, SPOILT, line.spoilt);
        COUNTS.set(zone, block * width + good, PRICED, line.priced);
      }
    }
  }

  /** Returns by how much the ledger's own counts changed. */
  private int add(HolderState holder, int good, int amount) {
    String name = goods.get(good).name();
    boolean own = holdings == null || !holdings.owns(holder);
    if (own) {
      int row = rowOf(holder, good);
      COUNTS.set(zone, row, COUNT, COUNTS.get(zone, row, COUNT) + amount);
    } else {
      requireNonNull(holdings).add(holder, name, amount);
    }
    holder.countChanged();
    return own ? amount : 0;
  }

  /** Comes last, so that a host which throws leaves the books balanced. */
  void report(HolderState holder, int good) {
    host.countChanged(holder, goods.get(good).name(), count(holder, good));
  }

  private void tally(int good, int amount) {
    Cell.OfLong total = amount > 0 ? MADE : SPENT;
    GOODS.set(zone, good, total, GOODS.get(zone, good, total) + Math.abs(amount));
  }

  private int rowOf(HolderState holder, int good) {
    open(holder);
    return (holder.get(HolderState.BLOCK) - 1) * width + good;
  }
}
