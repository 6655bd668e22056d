package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person: who they are, where they live, and the job that they have in hand. */
public final class PersonState extends HolderState implements Person {
  private static final Cell.OfLong IDENTITY = Cell.ofLong("identity");
  private static final Cell.OfLong ENTITY = Cell.ofEntity("entity");
  static final Cell.OfInt TOWN = Cell.ofInt("town");
  static final Cell.OfLong TRADE = Cell.ofLong("trade");

  /** Whether they have their trade only for as long as a shortage lasts. */
  static final Cell.OfBool LENT = Cell.ofBool("lent");

  static final Cell.OfInt HOME = Cell.ofInt("home");
  static final Cell.OfInt BED = Cell.ofShort("bed");

  /** When they last had a living agent. */
  static final Cell.OfLong PRESENT_AT = Cell.ofLong("present_at");

  private static final Cell.OfInt HEADING = Cell.ofInt("heading");
  private static final Cell.OfBool ARRIVED = Cell.ofBool("arrived");

  /** The site that they last arrived at. */
  static final Cell.OfInt ORIGIN = Cell.ofInt("origin");

  /** How many times they have left a town. */
  static final Cell.OfInt DEPARTURES = Cell.ofInt("departures");

  static final Cell.OfInt JOB_SITE = Cell.ofInt("job_site");
  static final Cell.OfLong JOB_RECIPE = Cell.ofLong("job_recipe");
  static final Cell.OfInt JOB_MILLIS_DONE = Cell.ofInt("job_done");
  static final Cell.OfLong JOB_LAPSES_AT = Cell.ofLong("job_lapses_at");

  static final Table TABLE =
      Table.of(
              "people",
              MOST_ROWS / RumourBook.EACH,
              IDENTITY,
              ENTITY,
              TRADE,
              PRESENT_AT,
              JOB_RECIPE,
              JOB_LAPSES_AT,
              NAME,
              BLOCK,
              TOWN,
              HOME,
              HEADING,
              ORIGIN,
              DEPARTURES,
              JOB_SITE,
              JOB_MILLIS_DONE,
              BED,
              LENT,
              ARRIVED)
          .perZone();

  /** How far from the spot that they arrived at they may stroll, and still be at the site. */
  private static final double STROLL = 8;

  @Nullable TownState town;
  TownData.TradeType trade;
  TownData.@Nullable Recipe job;

  /** The entity under which the zone's index has them. */
  long indexedAs = Key.NONE;

  PersonState(TownParts parts, int row) {
    super(parts, TABLE, row);
    trade = parts.data().trade(get(TRADE));
    town = TownParts.at(parts.towns, get(TOWN));
  }

  static PersonState add(TownParts parts, long identity, String name) {
    Context zone = parts.zone;
    requireRoom(zone, TABLE, 1, "people: 166,666 are the most");
    parts.ledger.requireRoomFor(1);
    int text = parts.texts.store(name);
    int row = TABLE.add(zone);
    TABLE.set(zone, row, NAME, text);
    TABLE.set(zone, row, IDENTITY, identity);
    PersonState person = new PersonState(parts, row);
    parts.people.add(person);
    parts.ledger.open(person);
    parts.rumours.addPerson();
    return person;
  }

  static PersonState of(TownParts parts, Person person) {
    if (person instanceof PersonState own && own.parts == parts && own.isCurrent()) {
      return own;
    }
    throw new IllegalArgumentException(person + " is of another engine, or from before a load");
  }

  @Override
  boolean isCurrent() {
    return equals(TownParts.at(parts.people, number(this)));
  }

  /** Returns a number for this person's present stay in a town, which is never 0. */
  public long stay() {
    return (long) get(DEPARTURES) << Integer.SIZE | number(this);
  }

  void setEntity(long entity) {
    set(ENTITY, entity);
  }

  /** Returns the context of their agent, if that is a resident's. */
  public @Nullable Context agent() {
    Context agent = entity() == Key.NONE ? null : zone.other(entity());
    return agent != null && ResidentLocation.isKeptBy(agent) ? agent : null;
  }

  /** As {@link #agent}, unless that is dying or its body has no health left. */
  public @Nullable Context livingAgent() {
    Context agent = agent();
    return agent == null || agent.isDying() || hasNoHealth(agent) ? null : agent;
  }

  private static boolean hasNoHealth(Context agent) {
    return agent.has(Combat.SERVICE)
        && WorldDomain.here(agent) != Key.NONE
        && agent.service(Combat.SERVICE).health(agent.entity()) <= 0;
  }

  void wake() {
    Context agent = agent();
    if (agent != null) {
      agent.wake();
    }
  }

  @Override
  void countChanged() {
    senseAgain();
  }

  void senseAgain() {
    Context agent = town == null ? null : agent();
    if (agent != null) {
      agent.senseAgain();
    }
  }

  /** Returns the town of one who is known to be a resident. */
  public TownState residence() {
    return requireNonNull(town);
  }

  public TownData.TradeType tradeType() {
    return trade;
  }

  public TownData.@Nullable Recipe recipe() {
    return job;
  }

  public @Nullable SiteState jobSite() {
    return TownParts.at(parts.sites, get(JOB_SITE));
  }

  public int bed() {
    return get(BED);
  }

  public void setOutFor(@Nullable SiteState site) {
    set(HEADING, number(site));
    set(ARRIVED, false);
  }

  public void arrive() {
    set(ARRIVED, true);
    if (get(HEADING) != 0) {
      set(ORIGIN, get(HEADING));
    }
  }

  /** Returns the site that they last set out for, wherever they are now. */
  public @Nullable SiteState heading() {
    return TownParts.at(parts.sites, get(HEADING));
  }

  public boolean hasArrived() {
    return get(ARRIVED);
  }

  /** Returns the site that they are at, or null. An order or the host may have moved them on. */
  public @Nullable SiteState site() {
    Context agent = get(ARRIVED) ? agent() : null;
    return agent != null
            && Places.distance(ResidentLocation.of(agent), ResidentLocation.DESTINATION.get(agent))
                <= STROLL
        ? heading()
        : null;
  }

  @Override
  public long identity() {
    return get(IDENTITY);
  }

  @Override
  public long entity() {
    return get(ENTITY);
  }

  @Override
  public @Nullable TownState town() {
    return town;
  }

  @Override
  public String trade() {
    parts.followReload.run();

    return trade.name();
  }

  @Override
  public @Nullable SiteState home() {
    return TownParts.at(parts.sites, get(HOME));
  }

  @Override
  public long place() {
    Context agent = agent();
    if (agent != null) {
      return ResidentLocation.of(agent);
    }
    Pose pose = new Pose();
    return entity() != Key.NONE && zone.service(Bodies.SERVICE).locate(entity(), pose)
        ? Places.of(pose.x(), pose.y(), pose.z())
        : Key.NONE;
  }

  @Override
  public @Nullable SiteState destination() {
    return get(ARRIVED) ? site() : heading();
  }

  @Override
  public String job() {
    parts.followReload.run();

    return job == null ? "" : job.name();
  }

  @Override
  public List<Rumour> rumours() {
    parts.followReload.run();

    return parts.rumours.of(this);
  }

  @Override
  public double opinionOf(Person other) {
    parts.followReload.run();

    return parts.rumours.opinion(this, of(parts, other));
  }
}
