package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.internal.data.PlaceSpec;
import dev.bestir.townsfolk.town.internal.data.PriceCurve;
import dev.bestir.townsfolk.town.internal.data.SiteSpec;
import dev.bestir.townsfolk.town.internal.data.StockSpec;
import dev.bestir.townsfolk.town.internal.data.TownSpec;
import dev.bestir.townsfolk.town.internal.data.TradeSpec;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A town: its sites, its residents and its clock. */
public final class TownState extends TableRow implements Town {
  private static final Cell.OfLong LAYOUT = Cell.ofLong("layout");
  private static final Cell.OfLong ORIGIN = Cell.ofPlace("origin");
  private static final Cell.OfBool UNLOADED = Cell.ofBool("unloaded");
  static final Cell.OfLong UPKEPT_AT = Cell.ofLong("upkept_at");
  static final Cell.OfLong REVIEWED_AT = Cell.ofLong("reviewed_at");

  /** How far the calendar's hour is ahead of game time, at this town's length of an hour. */
  static final Cell.OfReal CLOCK_OFFSET = Cell.ofReal("clock_offset");

  /** How many newcomers it has had, which picks the next one's name. */
  static final Cell.OfInt ARRIVALS = Cell.ofInt("arrivals");

  static final Table TABLE =
      Table.of(
              "towns",
              MOST_ROWS,
              LAYOUT,
              ORIGIN,
              UPKEPT_AT,
              REVIEWED_AT,
              CLOCK_OFFSET,
              ARRIVALS,
              UNLOADED)
          .perZone();

  /** Over a century, and far from overflowing. */
  private static final double LONGEST_MILLIS = 4e12;

  private static final double COLDEST_HOUR = 3;

  final TownParts parts;
  final List<SiteState> sites = new ArrayList<>();

  /** In the order of their rows, so that a loaded town goes on as the saved one would have. */
  final List<PersonState> residents = new ArrayList<>();

  /** How many workers each trade should have, by its index. */
  int[] posts = {};

  private final WorkforceManager workforce;
  private TownSpec spec = TownSpec.NONE;
  private JobBoard jobs;
  private @Nullable TownOffers offers;

  TownState(TownParts parts, WorkforceManager workforce, int row) {
    super(parts.zone, TABLE, row);
    this.parts = parts;
    this.workforce = workforce;
    jobs = new JobBoard(this);
    reload();
  }

  static TownState found(TownParts parts, WorkforceManager workforce, long layout, long origin) {
    Context zone = parts.zone;
    List<SiteSpec> plan = requireNonNull(TownSpec.DATA.get(zone, layout)).sites();
    // This throws for a site that is out of range, before anything has changed.
    plan.forEach(
        grid -> List.of(0, grid.count() - 1).forEach(i -> grid.doorOf(grid.placeOf(origin, i))));
    int row = addRows(zone, TABLE, 1);
    TABLE.set(zone, row, LAYOUT, layout);
    TABLE.set(zone, row, ORIGIN, origin);
    TownState town = new TownState(parts, workforce, row);
    town.set(UPKEPT_AT, zone.now() - row * 50L % town.millis(TownUpkeep.HOURS));
    town.set(REVIEWED_AT, zone.now());
    parts.towns.add(town);
    Map<String, Integer> totals = new HashMap<>();
    plan.forEach(grid -> totals.merge(town.nameOf(grid), grid.count(), Integer::sum));
    Map<String, Integer> numbers = new HashMap<>();
    for (SiteSpec grid : plan) {
      String name = town.nameOf(grid);
      for (int i = 0; i < grid.count(); i++) {
        long place = grid.placeOf(origin, i);
        int number = numbers.merge(name, 1, Integer::sum);
        SiteState.add(
            town,
            grid.place(),
            totals.getOrDefault(name, 1) == 1 ? name : name + " " + number,
            place,
            grid.doorOf(place),
            number - 1);
      }
    }
    return town;
  }

  private String nameOf(SiteSpec grid) {
    String kind = parts.data().place(grid.place()).name().replace('_', ' ');
    return grid.name().isEmpty() ? kind.substring(0, Math.min(90, kind.length())) : grid.name();
  }

  void reload() {
    spec = Objects.requireNonNullElse(TownSpec.DATA.get(zone, get(LAYOUT)), TownSpec.NONE);
    posts =
        parts.data().trades.stream()
            .mapToInt(trade -> spec.people().getOrDefault(trade.id(), 0))
            .toArray();
    jobs = new JobBoard(this);
    offers = null;
  }

  private void requireCurrent() {
    parts.beforeChange(this, equals(TownParts.at(parts.towns, number(this))));
  }

  void list(SiteState site) {
    sites.add(site);
    offers = null;
  }

  /** Ends the jobs at a site that is ruined, or has become somebody else's. */
  void evict(SiteState site) {
    for (PersonState person : residents) {
      if (site.equals(person.jobSite()) && !site.servesGoodsTo(person)) {
        jobs.drop(person);
        person.wake();
      }
    }
  }

  @Nullable PersonState firstLivingOf(long trade) {
    for (int i = 0; i < residents.size(); i++) {
      if (residents.get(i).trade.id() == trade && residents.get(i).livingAgent() != null) {
        return residents.get(i);
      }
    }
    return null;
  }

  public TownSpec spec() {
    return spec;
  }

  public JobBoard jobs() {
    return jobs;
  }

  public TownOffers offers() {
    if (offers == null) {
      offers = new TownOffers(parts.data(), sites);
    }
    return offers;
  }

  public int residentCount() {
    return residents.size();
  }

  public PersonState resident(int index) {
    return residents.get(index);
  }

  long origin() {
    return get(ORIGIN);
  }

  boolean isUnloaded() {
    return get(UNLOADED);
  }

  public long millis(double hours) {
    return Math.round(Math.min(LONGEST_MILLIS, hours * spec.hourSeconds() * 1000));
  }

  public double temperatureOutdoors() {
    double sinceColdest = Math.abs(zone.hour() - COLDEST_HOUR);
    double share = Math.min(sinceColdest, 24 - sinceColdest) / 12;
    return Math.rint(spec.coldest() + (spec.warmest() - spec.coldest()) * share);
  }

  @Override
  public String name() {
    return TownSpec.DATA.name(zone, get(LAYOUT));
  }

  @Override
  public List<Site> sites() {
    return List.copyOf(sites);
  }

  @Override
  public List<Site> sites(String kind) {
    parts.followReload.run();

    long id = PlaceSpec.DATA.id(zone, kind);
    return sites.stream().filter(site -> site.type().id() == id).map(Site.class::cast).toList();
  }

  @Override
  public Site addSite(String kind, String name, long place) {
    if (place == Key.NONE) {
      throw new IllegalArgumentException("A site needs a place");
    }
    requireCurrent();
    return SiteState.add(this, PlaceSpec.DATA.id(zone, kind), name, place, Key.NONE, 0);
  }

  @Override
  public void populate() {
    requireCurrent();
    workforce.summon(this, Integer.MAX_VALUE);
  }

  @Override
  public void settle(Person person, String trade) {
    requireCurrent();
    workforce.settle(
        this, PersonState.of(parts, person), parts.data().trade(TradeSpec.DATA.id(zone, trade)));
  }

  @Override
  public List<Person> residents() {
    return List.copyOf(residents);
  }

  @Override
  public Map<String, Integer> posts() {
    parts.followReload.run();

    Map<String, Integer> posts = new LinkedHashMap<>();
    spec.people().forEach((trade, workers) -> posts.put(parts.data().trade(trade).name(), workers));
    return Collections.unmodifiableMap(posts);
  }

  @Override
  public long stock(String good) {
    int index = parts.good(good);
    SiteIndex stores = offers().storing(index);
    return IntStream.range(0, stores.size()).mapToLong(i -> stores.get(i).count(index)).sum();
  }

  @Override
  public double price(String good) {
    int index = parts.good(good);
    for (SiteState site : sites) {
      StockSpec stock = site.type().stock().get(index);
      if (stock != null) {
        return parts.data().goods.get(index).spec().price()
            * PriceCurve.factor(parts.ledger.pricedStock(site, index), stock.target());
      }
    }
    return Double.NaN;
  }

  @Override
  public void setUnloaded(boolean unloaded) {
    requireCurrent();
    if (unloaded != isUnloaded()) {
      set(UNLOADED, unloaded);
      residents.forEach(PersonState::wake);
    }
  }

  @Override
  public String toString() {
    return name();
  }
}
