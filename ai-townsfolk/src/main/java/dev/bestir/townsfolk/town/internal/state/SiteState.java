package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.internal.data.RecipeSpec;
import dev.bestir.townsfolk.town.internal.data.StockSpec;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import org.jspecify.annotations.Nullable;

/** A site: its crop, its fire and its ruin. */
public final class SiteState extends HolderState implements Site {
  private static final Cell.OfLong KIND = Cell.ofLong("kind");
  private static final Cell.OfInt TOWN = Cell.ofInt("town");
  private static final Cell.OfLong PLACE = Cell.ofPlace("place");
  private static final Cell.OfLong DOOR = Cell.ofPlace("door");
  private static final Cell.OfInt STAGE = Cell.ofInt("stage");
  private static final Cell.OfInt OWNER = Cell.ofInt("owner");
  private static final Cell.OfLong READY_AT = Cell.ofLong("ready_at");
  private static final Cell.OfLong LIT_UNTIL = Cell.ofLong("lit_until");
  private static final Cell.OfLong RUINED_UNTIL = Cell.ofLong("ruined_until");
  static final Table TABLE =
      Table.of(
              "sites",
              MOST_ROWS,
              KIND,
              PLACE,
              DOOR,
              READY_AT,
              LIT_UNTIL,
              RUINED_UNTIL,
              NAME,
              BLOCK,
              TOWN,
              STAGE,
              OWNER)
          .perZone();

  /** A household waits this long for its ruined home before it looks for another. */
  private static final double LONGEST_REPAIR_HOURS = 24;

  private final TownState town;
  private final long place;
  private TownData.PlaceType type;

  /** How many have a job here. */
  int workers;

  SiteState(TownParts parts, int row) {
    super(parts, TABLE, row);
    town = parts.towns.get(get(TOWN));
    place = get(PLACE);
    type = parts.data().place(get(KIND));
  }

  /**
   * Adds a site. Those of one grid are at different stages, and their fires end at different times.
   */
  static SiteState add(TownState town, long kind, String name, long place, long door, int index) {
    TownParts parts = town.parts;
    Context zone = parts.zone;
    parts.ledger.requireRoomFor(1);
    int text = parts.texts.store(name);
    int row = addRows(zone, TABLE, 1);
    TABLE.set(zone, row, NAME, text);
    TABLE.set(zone, row, KIND, kind);
    TABLE.set(zone, row, TOWN, town.row);
    TABLE.set(zone, row, PLACE, place);
    TABLE.set(zone, row, DOOR, door);
    SiteState site = new SiteState(parts, row);
    parts.sites.add(site);
    parts.routes.makeRoomFor(parts.sites.size());
    town.list(site);
    site.set(STAGE, site.type.isCycle() ? index % site.type.recipes().size() : 0);
    site.set(LIT_UNTIL, zone.now() + town.millis(site.type.burnsHours() * (4 + index % 5) / 8));
    site.stockUp();
    return site;
  }

  private void stockUp() {
    for (int good = 0; good < type.stock().size(); good++) {
      StockSpec stock = type.stock().get(good);
      if (stock != null) {
        parts.ledger.changeUnreported(
            this, good, Math.min(stock.firstStock(), parts.ledger.room(this, good)));
        parts.ledger.shiftPricedStock(this, good, count(good));
      }
    }
    parts.ledger.change(
        this,
        TownData.COINS,
        Math.min(type.spec().coins(), parts.ledger.room(this, TownData.COINS)));
    for (int good = 0; good < type.stock().size(); good++) {
      if (type.stock().get(good) != null && count(good) > 0) {
        parts.ledger.report(this, good);
      }
    }
  }

  void reload() {
    type = parts.data().place(get(KIND));
    workers = 0;
  }

  public TownData.PlaceType type() {
    return type;
  }

  public int index() {
    return row;
  }

  /** Returns whether a person may use it now. */
  public boolean admits(PersonState person) {
    return isInService() && isFor(person);
  }

  /** Returns whether a person may take or leave goods, which the hours don't limit. */
  public boolean servesGoodsTo(PersonState person) {
    return !isRuined() && isFor(person);
  }

  boolean servesGoodsToAll() {
    return !isRuined() && get(OWNER) == 0;
  }

  /** Returns whether a person who lives here can go on doing so, if only after a short repair. */
  boolean staysHomeTo(PersonState person) {
    return person.bed() < type.spec().residents()
        && isFor(person)
        && get(RUINED_UNTIL) - zone.now() <= town.millis(LONGEST_REPAIR_HOURS);
  }

  void releaseFrom(PersonState owner) {
    if (get(OWNER) == number(owner)) {
      set(OWNER, 0);
    }
  }

  @Override
  boolean isCurrent() {
    return equals(TownParts.at(parts.sites, number(this)));
  }

  private boolean isFor(PersonState person) {
    return get(OWNER) == 0 || get(OWNER) == number(person);
  }

  /** Returns how much of a good it hands out. Only a chore gets what it keeps. */
  public int spare(int good, boolean forChore) {
    StockSpec stock = type.stock().get(good);
    return stock == null ? 0 : Math.max(0, count(good) - (forChore ? 0 : stock.keep()));
  }

  /** Returns how far it is below its target for a good, from 0 to 1. */
  public double shortage(int good) {
    StockSpec stock = type.stock().get(good);
    return stock == null ? 0 : Math.max(0, 1 - (double) count(good) / stock.target());
  }

  /** Returns whether another worker could start the recipe now. */
  boolean hasOpening(TownData.Recipe recipe) {
    boolean changesSite =
        type.isCycle() || recipe.spec().restHours() + recipe.spec().burnsHours() > 0;
    return workers < (changesSite ? 1 : type.spec().slots()) && isReadyFor(recipe) && isInService();
  }

  /** A fire takes more fuel when it is down to half a load. */
  boolean isReadyFor(TownData.Recipe recipe) {
    double burns = recipe.spec().burnsHours();
    boolean ready =
        zone.now() >= get(READY_AT)
            && (!type.isCycle() || type.recipes().get(stageInCycle()).index() == recipe.index())
            && (burns == 0 || get(LIT_UNTIL) - zone.now() <= town.millis(burns / 2));
    return !isRuined() && parts.host.isReady(this, recipe.name(), ready);
  }

  void worked(TownData.Recipe recipe) {
    RecipeSpec spec = recipe.spec();
    set(READY_AT, zone.now() + town.millis(spec.restHours()));
    if (spec.burnsHours() > 0) {
      set(LIT_UNTIL, Math.max(zone.now(), get(LIT_UNTIL)) + town.millis(spec.burnsHours()));
    }
    if (type.isCycle()) {
      set(STAGE, (stageInCycle() + 1) % type.recipes().size());
    }
    if (type.isCycle() || spec.burnsHours() > 0) {
      parts.host.siteChanged(this);
    }
  }

  /** Tells the host if its fire has gone out, or its ruin has ended, since a time. */
  void reportChangesSince(long time) {
    long out = get(LIT_UNTIL);
    long repaired = get(RUINED_UNTIL);
    if ((out > time && out <= zone.now()) || (repaired > time && repaired <= zone.now())) {
      parts.host.siteChanged(this);
    }
  }

  @Override
  public String kind() {
    parts.followReload.run();

    return type.name();
  }

  @Override
  public TownState town() {
    return town;
  }

  @Override
  public long place() {
    return place;
  }

  @Override
  public int indoors() {
    parts.followReload.run();

    return type.spec().indoors();
  }

  @Override
  public long door() {
    return get(DOOR);
  }

  @Override
  public int stage() {
    parts.followReload.run();
    return stageInCycle();
  }

  private int stageInCycle() {
    return type.isCycle() ? Math.floorMod(get(STAGE), type.recipes().size()) : 0;
  }

  @Override
  public boolean isLit() {
    return parts.host.isLit(this, zone.now() < get(LIT_UNTIL));
  }

  @Override
  public boolean isOpen() {
    parts.followReload.run();
    return isInService();
  }

  private boolean isInService() {
    return type.spec().hours().contains(zone.hour()) && !isRuined();
  }

  @Override
  public boolean isRuined() {
    return zone.now() < get(RUINED_UNTIL);
  }

  @Override
  public void ruin(double hours) {
    if (!(hours >= 0)) {
      throw new IllegalArgumentException("A ruin lasts for 0 hours or more, not " + hours);
    }
    requireCurrent();
    set(RUINED_UNTIL, zone.now() + town.millis(hours));
    if (hours > 0) {
      set(STAGE, 0);
      set(READY_AT, 0);
      set(LIT_UNTIL, 0);
      town.evict(this);
      parts.ledger.destroyAll(this);
    }
    parts.host.siteChanged(this);
  }

  @Override
  public void setOwner(@Nullable Person owner) {
    requireCurrent();
    set(OWNER, owner == null ? 0 : number(PersonState.of(parts, owner)));
    town.evict(this);
  }

  /** Its owner, or else the first resident of its keeper's trade. A dead resident is neither. */
  @Override
  public @Nullable PersonState keeper() {
    parts.followReload.run();

    PersonState owner = TownParts.at(parts.people, get(OWNER));
    long trade = type.spec().keeper();
    if (owner != null && (owner.town == null || owner.livingAgent() != null)) {
      return owner;
    }
    return trade == 0 ? null : town.firstLivingOf(trade);
  }

  @Override
  public boolean trades(String good) {
    return ShopCounter.trades(this, parts.good(good));
  }

  @Override
  public long priceToBuy(Person customer, String good, int amount) {
    return counter(customer, good, amount).priceToBuy();
  }

  @Override
  public long priceToSell(Person customer, String good, int amount) {
    return counter(customer, good, amount).priceToSell();
  }

  @Override
  public Reason buy(Person customer, String good, int amount) {
    return counter(customer, good, amount).buy();
  }

  @Override
  public Reason sell(Person customer, String good, int amount) {
    return counter(customer, good, amount).sell();
  }

  private ShopCounter counter(Person customer, String good, int amount) {
    requireCurrent();
    int index = parts.good(good);
    return new ShopCounter(
        this, PersonState.of(parts, customer), parts.data().goods.get(index), amount, parts.ledger);
  }
}
