package dev.bestir.townsfolk.grid;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Furniture;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.town.TownArchive;
import dev.bestir.townsfolk.internal.town.TownEntity;
import dev.bestir.townsfolk.internal.town.TownEnvironment;
import dev.bestir.townsfolk.internal.town.TownRegistry;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Ready ports for villagers on a {@link GridWorld}: any number of villages, with their sites, goods
 * and furniture. Give it to an engine as {@code host(town)}, {@link #connect} that engine, and call
 * {@link #tick} before each of its ticks. One caller at a time, who is also the engine's.
 *
 * <p>Sites get negative ids, which no body has. A method that sets something up throws
 * IllegalArgumentException for an entity or a village that this town doesn't have.
 */
public final class GridTown implements Sites, Inventories, Furniture {

  private static final Reason NOT_READY = Reason.of("the site isn't ready for that");
  private static final StockPolicy HEARTH_POLICY = StockPolicy.upTo(8);
  private static final int PERSON_CAPACITY = 12;
  private static final int STORE_CAPACITY = 1000;

  private final GridWorld world;
  private final TownRegistry registry = new TownRegistry();
  private final TownEnvironment environment = new TownEnvironment();
  private final Pose pose = new Pose();
  private @Nullable Engine engine;

  /**
   * Makes a town without villages.
   *
   * @param hour how long an hour of the calendar lasts, by which crops grow and logs burn
   * @throws IllegalArgumentException unless that is from a second to a day
   */
  public GridTown(GridWorld world, Duration hour) {
    if (hour.toSeconds() < 1 || hour.toDays() > 1) {
      throw new IllegalArgumentException("An hour lasts from a second to a day, not " + hour);
    }
    this.world = world;
    environment.hourMillis = hour.toMillis();
  }

  /**
   * Makes the town that {@link #save} described, on the world that was saved with it. It has no
   * engine yet.
   *
   * @throws SnapshotException if the bytes are damaged or of another version
   */
  public static GridTown restore(GridWorld world, byte[] saved) {
    GridTown town = new GridTown(world, ofSeconds(1));
    TownArchive.read(saved, town.registry, town.environment);
    return town;
  }

  /** Returns the whole town as bytes. Equal towns give equal bytes. */
  public byte[] save() {
    return TownArchive.write(registry, environment);
  }

  /** Names the engine whose time and calendar the town keeps, and which is told of lost sites. */
  public void connect(Engine connected) {
    engine = connected;
  }

  /** Lets go of the connected engine. The town's world has {@link GridWorld#disconnect its own}. */
  public void disconnect() {
    engine = null;
  }

  /**
   * Brings crops, fires and the weather up to the engine's time.
   *
   * @throws IllegalStateException if no engine is connected
   */
  public void tick() {
    if (engine == null) {
      throw new IllegalStateException("Connect an engine to the town before ticking it");
    }
    environment.hour = engine.context().hour();
    environment.advance(registry, engine.now());
  }

  /** Sets the outdoor temperature at 3:00 and at 15:00, which is 2 and 18 degrees at first. */
  public void setWeather(double coldest, double warmest) {
    if (!Double.isFinite(coldest + warmest)) {
      throw new IllegalArgumentException("A temperature must be finite");
    }
    environment.coldest = coldest;
    environment.warmest = warmest;
  }

  /**
   * Adds a village, and returns its number. They count from 0.
   *
   * @throws IllegalStateException if there are 1,000,000
   */
  public int addVillage() {
    if (villages() == TownRegistry.MAX_VILLAGES) {
      throw new IllegalStateException("A town has at most 1,000,000 villages");
    }
    return registry.addVillage();
  }

  /** Returns the number of villages. */
  public int villages() {
    return registry.villages();
  }

  /**
   * Adds a site and returns its id. A store holds 1,000 of whatever it is given a policy for, and a
   * hearth 8 wood.
   *
   * @param name up to 100 characters
   */
  public long addSite(long village, Kind kind, String name, double x, double y, double z) {
    TownEntity site =
        new TownEntity(registry.lastSite - 1, kind, name, village, Places.of(x, y, z));
    registry.add(site);
    if (kind == Kind.HEARTH) {
      site.policies[Good.WOOD.ordinal()] = HEARTH_POLICY;
    }
    site.capacity =
        kind == Kind.STORE ? STORE_CAPACITY : kind == Kind.HEARTH ? HEARTH_POLICY.target() : 0;
    return --registry.lastSite;
  }

  /**
   * Gives a body a name and a pack that holds 12.
   *
   * @param village {@link Key#NONE} for one who lives in none, such as a player
   */
  public void addPerson(long entity, long village, String name) {
    if (!world.contains(entity)) {
      throw new IllegalArgumentException("#" + entity + " has no body in the world");
    }
    TownEntity person = new TownEntity(entity, null, name, village, Key.NONE);
    person.capacity = PERSON_CAPACITY;
    registry.add(person);
  }

  /** Removes a site, or a person and its body, with what it holds. Its beds become anyone's. */
  public void remove(long entity) {
    TownEntity entry = registry.find(entity);
    if (entry != null) {
      dismount(entry.kind == null ? entity : entry.mountedWith);
      registry.remove(entry);
      for (TownEntity bed : registry.sites(entry.village, Kind.BED)) {
        bed.owner = bed.owner == entity ? Key.NONE : bed.owner;
      }
    }
    if (world.contains(entity)) {
      world.remove(entity);
    } else if (entry != null && engine != null) {
      engine.gone(entity);
    }
  }

  /** Sets how many goods an entity can hold in all, 0 or more. */
  public void setCapacity(long holder, int capacity) {
    registry.require(holder).capacity = amount(capacity);
  }

  /** Sets how a store or a hearth treats a good. */
  public void setPolicy(long holder, Good good, StockPolicy policy) {
    registry.require(holder).policies[good.ordinal()] = policy;
  }

  /** Makes or destroys goods until an entity holds this much, 0 or more, whatever its capacity. */
  public void setStock(long holder, Good good, int count) {
    registry.adjustStock(registry.require(holder), good, amount(count) - count(holder, good));
    report(holder);
  }

  /** Gives a bed to a person, or with {@link Key#NONE} to whoever claims it. */
  public void setOwner(long bed, long owner) {
    registry.require(bed).owner = owner;
  }

  /** Makes a field ready to sow, tend or harvest now. */
  public void setCrop(long field, Job ready) {
    environment.makeReady(registry.require(field), ready);
  }

  /** Returns how much of a good has ever come into being, by work or by {@link #setStock}. */
  public long made(Good good) {
    return registry.made[good.ordinal()];
  }

  /** Returns how much of a good has ever been eaten, sown, baked, burnt or lost. */
  public long spent(Good good) {
    return registry.spent[good.ordinal()];
  }

  /** Counts a good in every pack, store and hearth. That is always what was made and not spent. */
  public long held(Good good) {
    return registry.all.stream().mapToLong(entry -> entry.goods[good.ordinal()]).sum();
  }

  /** Returns true while an engine is connected. */
  @Override
  public boolean reportsChanges() {
    return engine != null;
  }

  private void report(long person) {
    Context agent = engine == null ? null : engine.context().other(person);
    if (agent != null) {
      agent.senseAgain();
    }
  }

  @Override
  public long village(long entity) {
    TownEntity entry = registry.find(entity);
    return entry == null ? Key.NONE : entry.village;
  }

  @Override
  public int count(long village, Kind kind) {
    return registry.sites(village, kind).size();
  }

  @Override
  public int count(long holder, Good good) {
    TownEntity found = registry.find(holder);
    return found == null ? 0 : found.goods[good.ordinal()];
  }

  @Override
  public long site(long village, Kind kind, int index) {
    return registry.sites(village, kind).get(index).entity;
  }

  @Override
  public long place(long site) {
    TownEntity entry = registry.find(site);
    return entry == null ? Key.NONE : entry.place;
  }

  @Override
  public String nameOf(long entity) {
    TownEntity entry = registry.find(entity);
    return entry == null ? "" : entry.name;
  }

  @Override
  public @Nullable Job job(long site) {
    TownEntity entry = registry.find(site);
    return entry == null ? null : environment.jobAt(entry);
  }

  @Override
  public Reason work(long worker, long site, Job job) {
    TownEntity person = registry.find(worker);
    TownEntity at = registry.find(site);
    if (person == null || (job == Job.BUTCHER ? !world.contains(site) : at == null)) {
      return Reason.TARGET_GONE;
    }
    if (job == Job.BUTCHER ? world.health(site) > 0 : job(site) != job) {
      return NOT_READY;
    }
    int growth = 0;
    for (int i = 0; i < Goods.ALL.size(); i++) {
      Good good = Goods.ALL.get(i);
      if (person.goods[i] < job.uses(good)) {
        return OUT_OF_STOCK;
      }
      growth += job.yields(good) - job.uses(good);
    }
    if (growth > person.room()) {
      return FULL;
    }
    for (int i = 0; i < Goods.ALL.size(); i++) {
      Good good = Goods.ALL.get(i);
      registry.adjustStock(person, good, job.yields(good) - job.uses(good));
    }
    report(worker);
    if (job == Job.BUTCHER) {
      remove(site);
    } else {
      environment.worked(requireNonNull(at), job);
    }
    return Reason.DONE;
  }

  @Override
  public double temperature(long villager) {
    boolean there = world.locate(villager, pose);
    return environment.temperature(
        registry.sites(there ? village(villager) : Key.NONE, Kind.HEARTH), pose);
  }

  @Override
  public int room(long holder, Good good) {
    TownEntity found = registry.find(holder);
    boolean takes =
        found != null && (found.kind == null || found.policies[good.ordinal()].target() > 0);
    return takes ? requireNonNull(found).room() : 0;
  }

  @Override
  public StockPolicy policy(long holder, Good good) {
    TownEntity found = registry.find(holder);
    return found == null ? StockPolicy.NONE : found.policies[good.ordinal()];
  }

  @Override
  public Reason move(long from, long to, Good good, int amount) {
    if (count(from, good) < amount(amount)) {
      return OUT_OF_STOCK;
    }
    if (room(to, good) < amount) {
      return FULL;
    }
    registry.require(from).goods[good.ordinal()] -= amount;
    registry.require(to).goods[good.ordinal()] += amount;
    report(from);
    report(to);
    return Reason.DONE;
  }

  @Override
  public boolean consume(long holder, Good good) {
    boolean has = count(holder, good) > 0;
    if (has) {
      registry.adjustStock(registry.require(holder), good, -1);
      report(holder);
    }
    return has;
  }

  @Override
  public long anchor(long piece) {
    return place(piece);
  }

  @Override
  public long owner(long piece) {
    TownEntity entry = registry.find(piece);
    return entry == null ? Key.NONE : entry.owner;
  }

  @Override
  public Reason mount(long entity, long piece) {
    TownEntity person = registry.find(entity);
    TownEntity furniture = registry.find(piece);
    if (person == null || furniture == null || furniture.kind == null) {
      return Reason.TARGET_GONE;
    }
    if (furniture.mountedWith != entity && world.contains(furniture.mountedWith)) {
      return OCCUPIED;
    }
    dismount(entity);
    person.mountedWith = piece;
    furniture.mountedWith = entity;
    world.move(
        entity, Places.x(furniture.place), Places.y(furniture.place), Places.z(furniture.place));
    return Reason.DONE;
  }

  @Override
  public void dismount(long entity) {
    TownEntity piece = registry.find(mountedOn(entity));
    if (piece != null) {
      piece.mountedWith = piece.mountedWith == entity ? Key.NONE : piece.mountedWith;
      registry.require(entity).mountedWith = Key.NONE;
      report(entity);
    }
  }

  @Override
  public long mountedOn(long entity) {
    TownEntity person = registry.find(entity);
    return person == null || person.kind != null ? Key.NONE : person.mountedWith;
  }

  private static int amount(int amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("An amount is 0 or more, not " + amount);
    }
    return amount;
  }
}
