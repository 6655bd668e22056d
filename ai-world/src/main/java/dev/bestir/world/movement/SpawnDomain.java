package dev.bestir.world.movement;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Domain;
import dev.bestir.domain.NamedData;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.WorldDomain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The domain that gives one agent a route, a timetable, a home or a leash, so that those need no
 * archetype of their own. The agent saves only names, and so follows each reload. A host gets an
 * agent's context from {@code engine.context().other(entity)}.
 *
 * <p>A method that gives something throws IllegalArgumentException for a name that no file has or a
 * point that is out of the engine's range, and IllegalStateException unless the agent's archetype
 * uses this domain.
 */
public final class SpawnDomain implements Domain {
  private static final double LONGEST_LEASH = 10_000;

  private static final Field<Long> ROUTE =
      PatrolRoute.DATA
          .reference("route")
          .describedAs("The name of a route, in place of the profile's.");
  private static final Field<Long> TIMETABLE =
      TimetableEntry.DATA
          .reference("timetable")
          .describedAs("The name of a timetable, in place of the profile's.");
  private static final Field<List<Double>> HOME =
      HostPoint.field("home")
          .orElse(List.of())
          .describedAs("Its home, as [x, y, z]. Without it, home is where it first stood.");
  private static final Field<Double> LEASH =
      Field.ofReal("leash", 0, LONGEST_LEASH)
          .orElse(0.0)
          .describedAs("How far a fight may lead it, in cells. 0 leaves it to the profile.");

  static final NamedData<Entry> DATA =
      NamedData.of(
          Field.ofRecord("spawns", SpawnDomain::read, ROUTE, TIMETABLE, HOME, LEASH)
              .describedAs("What sets one placed agent apart from others of its archetype."));

  private static final Cell.OfLong GIVEN_SPAWN = Cell.ofLong("spawn");
  private static final Cell.OfLong GIVEN_ROUTE = Cell.ofLong("route");
  private static final Cell.OfLong GIVEN_TIMETABLE = Cell.ofLong("timetable");
  private static final Cell.OfReal GIVEN_LEASH = Cell.ofReal("leash");

  /** A table of one row, which takes no memory in an agent that was given nothing. */
  private static final Table GIVEN =
      Table.of("given", 1, GIVEN_SPAWN, GIVEN_ROUTE, GIVEN_TIMETABLE, GIVEN_LEASH).perAgent();

  /** An entry under {@code spawns}. What it leaves out is 0, or for the home null. */
  record Entry(long route, long timetable, @Nullable HostPoint home, double leash) {
    static final Entry EMPTY = new Entry(0, 0, null, 0);
  }

  /** Makes the domain. All instances are alike. */
  public SpawnDomain() {}

  /** Returns "spawns". */
  @Override
  public String name() {
    return "spawns";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new WorldDomain());
    words.data(PatrolRoute.DATA, TimetableEntry.DATA, DATA);
    words.cells(GIVEN);
    words
        .sense("home", SpawnDomain::senseHome)
        .writes(WorldDomain.HOME)
        .triggers((agent, triggers) -> {});
  }

  /** Gives the agent an entry under {@code spawns}, in place of all that it was given before. */
  public static void assign(Context agent, String name) {
    long id = DATA.id(agent, name);
    checkRange(agent, requireNonNull(DATA.get(agent, id)));
    clear(agent);
    GIVEN.set(agent, rowToChange(agent), GIVEN_SPAWN, id);
  }

  /** Gives the agent an entry under {@code routes}, which comes before its spawn's. */
  public static void setRoute(Context agent, String name) {
    long id = PatrolRoute.DATA.id(agent, name);
    PatrolRoute.checkRange(agent, id);
    GIVEN.set(agent, rowToChange(agent), GIVEN_ROUTE, id);
  }

  /** Gives the agent an entry under {@code timetables}, which comes before its spawn's. */
  public static void setTimetable(Context agent, String name) {
    long id = TimetableEntry.DATA.id(agent, name);
    TimetableEntry.checkRange(agent, id);
    GIVEN.set(agent, rowToChange(agent), GIVEN_TIMETABLE, id);
  }

  /**
   * Gives the agent a leash, which comes before its spawn's, or with 0 takes that back.
   *
   * @throws IllegalArgumentException unless the distance is from 0 to 10,000
   */
  public static void setLeash(Context agent, double distance) {
    if (!(distance >= 0 && distance <= LONGEST_LEASH)) {
      throw new IllegalArgumentException("A leash is from 0 to 10,000 cells, not " + distance);
    }
    GIVEN.set(agent, rowToChange(agent), GIVEN_LEASH, distance);
  }

  /** Takes back all that the agent was given. Its home stays where it is. */
  public static void clear(Context agent) {
    rowToChange(agent);
    GIVEN.clear(agent);
  }

  /**
   * Returns how far any agent may be led from home, or {@code otherwise} if it was given no leash.
   */
  public static double leash(Context agent, double otherwise) {
    if (!agent.has(GIVEN) || GIVEN.size(agent) == 0) {
      return otherwise;
    }
    double own = GIVEN.get(agent, 0, GIVEN_LEASH);
    double leash = own > 0 ? own : entry(agent).leash;
    return leash > 0 ? leash : otherwise;
  }

  /** Returns whether any agent's spawn names its home. */
  public static boolean givesHome(Context agent) {
    return agent.has(GIVEN) && entry(agent).home != null;
  }

  static long spawn(Context agent) {
    return given(agent, GIVEN_SPAWN);
  }

  static long route(Context agent) {
    long own = given(agent, GIVEN_ROUTE);
    return own != 0 ? own : entry(agent).route;
  }

  static long timetable(Context agent) {
    long own = given(agent, GIVEN_TIMETABLE);
    return own != 0 ? own : entry(agent).timetable;
  }

  private static long given(Context agent, Cell.OfLong column) {
    return GIVEN.size(agent) == 0 ? 0 : GIVEN.get(agent, 0, column);
  }

  private static Entry entry(Context agent) {
    Entry entry = DATA.get(agent, spawn(agent));
    return entry == null ? Entry.EMPTY : entry;
  }

  /** Returns the agent's row, and wakes the agent to see what is put there. */
  private static int rowToChange(Context agent) {
    if (!agent.has(GIVEN)) {
      throw new IllegalStateException(
          "The agent's profile doesn't use the domain spawns: name it under 'domains'");
    }
    agent.wake();
    return GIVEN.size(agent) == 0 ? GIVEN.add(agent) : 0;
  }

  private static void senseHome(Context agent) {
    HostPoint home = entry(agent).home;
    if (home != null && Pets.owner(agent) == Key.NONE) {
      agent.set(WorldDomain.HOME, home.place(agent));
    }
  }

  private static void checkRange(Context agent, Entry entry) {
    if (entry.home != null) {
      entry.home.place(agent);
    }
    PatrolRoute.checkRange(agent, entry.route);
    TimetableEntry.checkRange(agent, entry.timetable);
  }

  private static Entry read(Field.Values spawn) {
    return new Entry(
        spawn.get(ROUTE),
        spawn.get(TIMETABLE),
        HostPoint.readOptional(spawn, HOME),
        spawn.get(LEASH));
  }
}
