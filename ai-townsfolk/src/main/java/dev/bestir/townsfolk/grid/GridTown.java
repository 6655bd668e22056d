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
  static final int MOST_VILLAGES = 1_000_000;

  private static final Reason NOT_READY = Reason.of("the site isn't ready for that");
  private static final StockPolicy HEARTH = StockPolicy.upTo(8);
  private static final int PACK = 12;
  private static final int STORE = 1000;

  private final GridWorld world;
  private final Register register = new Register();
  private final Nature nature = new Nature();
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
    nature.hourMillis = hour.toMillis();
  }

  /**
   * Makes the town that {@link #save} described, on the world that was saved with it. It has no
   * engine yet.
   *
   * @throws SnapshotException if the bytes are damaged or of another version
   */
  public static GridTown restore(GridWorld world, byte[] saved) {
    GridTown town = new GridTown(world, ofSeconds(1));
    TownArchive.read(saved, town.register, town.nature);
    return town;
  }

  /** Returns the whole town as bytes. Equal towns give equal bytes. */
  public byte[] save() {
    return TownArchive.write(register, nature);
  }

  /** Names the engine whose time and calendar the town keeps, and which is told of lost sites. */
  public void connect(Engine connected) {
    engine = connected;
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
    nature.hour = engine.context().hour();
    nature.advance(register, engine.now());
  }

  /** Sets the outdoor temperature at 3:00 and at 15:00, which is 2 and 18 degrees at first. */
  public void setWeather(double coldest, double warmest) {
    if (!Double.isFinite(coldest + warmest)) {
      throw new IllegalArgumentException("A temperature must be finite");
    }
    nature.coldest = coldest;
    nature.warmest = warmest;
  }

  /**
   * Adds a village, and returns its number. They count from 0.
   *
   * @throws IllegalStateException if there are 1,000,000
   */
  public int addVillage() {
    if (villages() == MOST_VILLAGES) {
      throw new IllegalStateException("A town has at most 1,000,000 villages");
    }
    return register.addVillage();
  }

  /** Returns the number of villages. */
  public int villages() {
    return register.villages();
  }

  /**
   * Adds a site and returns its id. A store holds 1,000 of whatever it is given a policy for, and a
   * hearth 8 wood.
   *
   * @param name up to 100 characters
   */
  public long addSite(long village, Kind kind, String name, double x, double y, double z) {
    Holder site = new Holder(register.lastSite - 1, kind, name, village, Places.of(x, y, z));
    register.add(site);
    if (kind == Kind.HEARTH) {
      site.policies[Good.WOOD.ordinal()] = HEARTH;
    }
    site.capacity = kind == Kind.STORE ? STORE : kind == Kind.HEARTH ? HEARTH.target() : 0;
    return --register.lastSite;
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
    Holder person = new Holder(entity, null, name, village, Key.NONE);
    person.capacity = PACK;
    register.add(person);
  }

  /** Removes a site, or a person and its body, with what it holds. Its beds become anyone's. */
  public void remove(long entity) {
    Holder holder = register.find(entity);
    if (holder != null) {
      dismount(holder.kind == null ? entity : holder.mount);
      register.remove(holder);
      for (Holder bed : register.sites(holder.village, Kind.BED)) {
        bed.owner = bed.owner == entity ? Key.NONE : bed.owner;
      }
    }
    if (world.contains(entity)) {
      world.remove(entity);
    } else if (holder != null && engine != null) {
      engine.gone(entity);
    }
  }

  /** Sets how many goods an entity can hold in all, 0 or more. */
  public void setCapacity(long holder, int capacity) {
    register.require(holder).capacity = amount(capacity);
  }

  /** Sets how a store or a hearth treats a good. */
  public void setPolicy(long holder, Good good, StockPolicy policy) {
    register.require(holder).policies[good.ordinal()] = policy;
  }

  /** Makes or destroys goods until an entity holds this much, 0 or more, whatever its capacity. */
  public void setStock(long holder, Good good, int count) {
    register.change(register.require(holder), good, amount(count) - count(holder, good));
  }

  /** Gives a bed to a person, or with {@link Key#NONE} to whoever claims it. */
  public void setOwner(long bed, long owner) {
    register.require(bed).owner = owner;
  }

  /** Makes a field ready to sow, tend or harvest now. */
  public void setCrop(long field, Job ready) {
    nature.makeReady(register.require(field), ready);
  }

  /** Returns how much of a good has ever come into being, by work or by {@link #setStock}. */
  public long made(Good good) {
    return register.made[good.ordinal()];
  }

  /** Returns how much of a good has ever been eaten, sown, baked, burnt or lost. */
  public long spent(Good good) {
    return register.spent[good.ordinal()];
  }

  /** Counts a good in every pack, store and hearth. That is always what was made and not spent. */
  public long held(Good good) {
    return register.all.stream().mapToLong(holder -> holder.goods[good.ordinal()]).sum();
  }

  @Override
  public long village(long entity) {
    Holder holder = register.find(entity);
    return holder == null ? Key.NONE : holder.village;
  }

  @Override
  public int count(long village, Kind kind) {
    return register.sites(village, kind).size();
  }

  @Override
  public int count(long holder, Good good) {
    Holder found = register.find(holder);
    return found == null ? 0 : found.goods[good.ordinal()];
  }

  @Override
  public long site(long village, Kind kind, int index) {
    return register.sites(village, kind).get(index).entity;
  }

  @Override
  public long place(long site) {
    Holder holder = register.find(site);
    return holder == null ? Key.NONE : holder.place;
  }

  @Override
  public String nameOf(long entity) {
    Holder holder = register.find(entity);
    return holder == null ? "" : holder.name;
  }

  @Override
  public @Nullable Job job(long site) {
    Holder holder = register.find(site);
    return holder == null ? null : nature.jobAt(holder);
  }

  @Override
  public Reason work(long worker, long site, Job job) {
    Holder hands = register.find(worker);
    Holder at = register.find(site);
    if (hands == null || (job == Job.BUTCHER ? !world.contains(site) : at == null)) {
      return Reason.TARGET_GONE;
    }
    if (job == Job.BUTCHER ? world.health(site) > 0 : job(site) != job) {
      return NOT_READY;
    }
    int growth = 0;
    for (int i = 0; i < Register.GOODS.size(); i++) {
      Good good = Register.GOODS.get(i);
      if (hands.goods[i] < job.uses(good)) {
        return OUT_OF_STOCK;
      }
      growth += job.yields(good) - job.uses(good);
    }
    if (growth > hands.room()) {
      return FULL;
    }
    for (int i = 0; i < Register.GOODS.size(); i++) {
      Good good = Register.GOODS.get(i);
      register.change(hands, good, job.yields(good) - job.uses(good));
    }
    if (job == Job.BUTCHER) {
      remove(site);
    } else {
      nature.worked(requireNonNull(at), job);
    }
    return Reason.DONE;
  }

  @Override
  public double temperature(long villager) {
    boolean there = world.locate(villager, pose);
    return nature.temperature(
        register.sites(there ? village(villager) : Key.NONE, Kind.HEARTH), pose);
  }

  @Override
  public int room(long holder, Good good) {
    Holder found = register.find(holder);
    boolean takes =
        found != null && (found.kind == null || found.policies[good.ordinal()].target() > 0);
    return takes ? requireNonNull(found).room() : 0;
  }

  @Override
  public StockPolicy policy(long holder, Good good) {
    Holder found = register.find(holder);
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
    register.require(from).goods[good.ordinal()] -= amount;
    register.require(to).goods[good.ordinal()] += amount;
    return Reason.DONE;
  }

  @Override
  public boolean consume(long holder, Good good) {
    boolean has = count(holder, good) > 0;
    if (has) {
      register.change(register.require(holder), good, -1);
    }
    return has;
  }

  @Override
  public long anchor(long piece) {
    return place(piece);
  }

  @Override
  public long owner(long piece) {
    Holder holder = register.find(piece);
    return holder == null ? Key.NONE : holder.owner;
  }

  @Override
  public Reason mount(long entity, long piece) {
    Holder person = register.find(entity);
    Holder furniture = register.find(piece);
    if (person == null || furniture == null || furniture.kind == null) {
      return Reason.TARGET_GONE;
    }
    if (furniture.mount != entity && world.contains(furniture.mount)) {
      return OCCUPIED;
    }
    dismount(entity);
    person.mount = piece;
    furniture.mount = entity;
    world.move(
        entity, Places.x(furniture.place), Places.y(furniture.place), Places.z(furniture.place));
    return Reason.DONE;
  }

  @Override
  public void dismount(long entity) {
    Holder piece = register.find(mountedOn(entity));
    if (piece != null) {
      piece.mount = piece.mount == entity ? Key.NONE : piece.mount;
      register.require(entity).mount = Key.NONE;
    }
  }

  @Override
  public long mountedOn(long entity) {
    Holder person = register.find(entity);
    return person == null || person.kind != null ? Key.NONE : person.mount;
  }

  private static int amount(int amount) {
    if (amount < 0) {
      throw new IllegalArgumentException("An amount is 0 or more, not " + amount);
    }
    return amount;
  }
}
