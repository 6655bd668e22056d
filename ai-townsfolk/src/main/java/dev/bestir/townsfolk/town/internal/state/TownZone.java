package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.combat.Fights;
import dev.bestir.domain.NamedData;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.townsfolk.town.internal.data.DeedSpec;
import dev.bestir.townsfolk.town.internal.data.GoodSpec;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.townsfolk.town.internal.data.TownSpec;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The towns of one engine. It keeps the objects in step with the tables and the data. */
public final class TownZone implements Towns {
  private static final Service<TownZone> SERVICE = Service.of(TownZone.class);
  private static final long MEETING_MILLIS = 1_000;

  /**
   * The data that residents were last woken for. It is saved, as a save may come straight after a
   * reload.
   */
  private static final Cell.OfInt WOKEN_FOR = Cell.ofInt("woken_for_data").perZone();

  public final TownParts parts;
  public final SiteChooser chooser;
  public final JobFinder jobs;
  public final ResidentLocation whereabouts;

  private final Context zone;
  private final PersonIndex index;
  private final WorkforceManager workforce;
  private final TownUpkeep upkeep;
  private final WitnessFinder onlookers;

  /** The goods of the load that is in use. Each load has a list of its own. */
  private @Nullable Object loaded;

  private TownZone(Context zone) {
    this.zone = zone;
    Bodies bodies = zone.service(Bodies.SERVICE);
    parts = new TownParts(zone, this::followReload);
    chooser = new SiteChooser(parts.routes);
    jobs = new JobFinder(chooser);
    whereabouts = new ResidentLocation(bodies);
    index = new PersonIndex(parts);
    workforce = new WorkforceManager(parts, index);
    upkeep = new TownUpkeep(parts, workforce);
    onlookers = new WitnessFinder(parts, index, bodies);
  }

  public static void declare(Vocabulary words) {
    words.cells(
        TownState.TABLE, SiteState.TABLE, PersonState.TABLE, PersonIndex.DECLINED, TextPool.TABLE);
    words.cells(StockLedger.GOODS, StockLedger.COUNTS, RumourBook.TABLE, RouteMemory.TABLE);
    words.cells(WOKEN_FOR);
    words.beliefs(SiteChooser.DANGER_AT);
    ResidentLocation.declare(words);
    words.provides(SERVICE, TownZone::new);
    words.everyTick("towns", zone -> of(zone).tick());
    words.onRestore(zone -> zone.service(SERVICE).restore());
  }

  public static boolean isIn(Context context) {
    return context.has(SERVICE);
  }

  /** Returns the towns of the context's engine, with its latest data. */
  public static TownZone of(Context context) {
    TownZone towns = context.service(SERVICE);
    towns.followReload();
    return towns;
  }

  /** As {@link #of}, for a leaf or a sense: the tick has begun, so the data is the latest. */
  public static TownZone during(Context agent) {
    return agent.service(SERVICE);
  }

  /** Returns the resident whom an agent plays, or null. */
  public @Nullable PersonState residentOf(Context agent) {
    PersonState person = index.of(agent.entity());
    return person == null || person.town == null ? null : person;
  }

  /** Has the victim, and those who see it, remember a blow, if the data has a deed for that. */
  public void witnessAssault(long attacker, @Nullable PersonState victim) {
    PersonState doer = index.of(attacker);
    List<NamedData.Entry<DeedSpec>> deeds = DeedSpec.DATA.all(zone);
    for (int i = 0; i < deeds.size() && doer != null; i++) {
      if (deeds.get(i).name().equals("assault")) {
        onlookers.witness(doer, deeds.get(i).id(), null);
        if (victim != null && !victim.equals(doer)) {
          parts.rumours.witness(victim, doer, deeds.get(i).id(), null);
        }
      }
    }
  }

  private void tick() {
    if (WOKEN_FOR.get(zone) != parts.data().fingerprint) {
      WOKEN_FOR.set(zone, parts.data().fingerprint);
      parts.people.forEach(PersonState::wake);
    }
    for (int i = 0; i < parts.towns.size(); i++) {
      upkeep.tick(parts.towns.get(i));
    }
    if (zone.now() % MEETING_MILLIS < zone.elapsedMillis()) {
      for (int i = 0; i < parts.people.size(); i++) {
        PersonState person = parts.people.get(i);
        if (person.town == null && person.entity() != Key.NONE) {
          onlookers.meet(person);
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Only a reload makes another list.
  private void followReload() {
    if (loaded == null) {
      restore();
    } else if (loaded != GoodSpec.DATA.all(zone)) {
      compile();
      parts.towns.forEach(TownState::reload);
      parts.sites.forEach(SiteState::reload);
      resolvePeople();
    }
  }

  private void restore() {
    compile();
    parts.towns.clear();
    parts.sites.clear();
    parts.people.clear();
    for (int row = 0; row < TownState.TABLE.size(zone); row++) {
      parts.towns.add(new TownState(parts, workforce, row));
    }
    for (int row = 0; row < SiteState.TABLE.size(zone); row++) {
      SiteState site = new SiteState(parts, row);
      parts.sites.add(site);
      site.town().list(site);
    }
    for (int row = 0; row < PersonState.TABLE.size(zone); row++) {
      PersonState person = new PersonState(parts, row);
      parts.people.add(person);
      if (person.town != null) {
        person.town.residents.add(person);
      }
    }
    index.rebuild();
    resolvePeople();
  }

  private void compile() {
    TownData data =
        new TownData(
            new TownData.Source() {
              @Override
              public <T> List<NamedData.Entry<T>> all(NamedData<T> kind) {
                return kind.all(zone);
              }
            });
    parts.use(data);
    jobs.use(data);
    loaded = GoodSpec.DATA.all(zone);
  }

  private void resolvePeople() {
    for (PersonState person : parts.people) {
      person.trade = parts.data().trade(person.get(PersonState.TRADE));
      if (person.town != null) {
        person.town.jobs().restore(person);
      }
    }
  }

  @Override
  public List<String> layouts() {
    return TownSpec.DATA.all(zone).stream().map(NamedData.Entry::name).toList();
  }

  @Override
  public List<String> goods() {
    followReload();
    return parts.data().goods.stream().map(TownData.GoodType::name).toList();
  }

  @Override
  public Town found(String layout, long origin) {
    followReload();
    if (origin == Key.NONE) {
      throw new IllegalArgumentException("A town needs a place");
    }
    return TownState.found(parts, workforce, TownSpec.DATA.id(zone, layout), origin);
  }

  @Override
  public List<Town> all() {
    return List.copyOf(parts.towns);
  }

  @Override
  public Person identify(long entity, long identity, String name) {
    followReload();
    return index.identify(entity, identity, name);
  }

  @Override
  public @Nullable PersonState personOf(long entity) {
    return index.of(entity);
  }

  @Override
  public int witness(Person doer, String deed, @Nullable Site site) {
    followReload();
    if (site != null && !parts.sites.contains(site)) {
      throw new IllegalArgumentException(site + " is of another engine, or from before a load");
    }
    return onlookers.witness(
        PersonState.of(parts, doer), DeedSpec.DATA.id(zone, deed), (SiteState) site);
  }

  @Override
  public void pardon(Person doer) {
    parts.rumours.pardon(PersonState.of(parts, doer));
    // Not only guards: one who still ran from the doer would call them back.
    Fights fights = Fights.of(zone);
    for (PersonState person : parts.people) {
      if (person.town != null && fights.threat(person.entity(), doer.entity()) > 0) {
        fights.scaleThreat(person.entity(), doer.entity(), 0);
      }
    }
  }

  @Override
  public long made(String good) {
    return parts.ledger.made(parts.good(good));
  }

  @Override
  public long spent(String good) {
    return parts.ledger.spent(parts.good(good));
  }

  @Override
  public long held(String good) {
    return parts.ledger.held(parts.good(good));
  }
}
