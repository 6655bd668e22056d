package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.HAS_FAULTED;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;

/**
 * Keeps an agent from retrying a goal too soon: after a search that found nothing, after its code
 * threw, or while it rests. Senses and drives that threw back off here too. For an action that
 * failed, see {@link ActionBackoff}.
 */
public final class GoalBackoff {
  /** Why something is backing off. */
  public enum Cause {
    NO_PLAN,
    SEARCH_LIMIT,
    FAULT,
    RESTING,
    /** It was planned a moment ago. The agent waits for it, and doesn't try a weaker goal. */
    JUST_PLANNED;

    public boolean isFailedSearch() {
      return this == NO_PLAN || this == SEARCH_LIMIT;
    }

    /** Returns the name in the save format, which a renamed constant must keep. */
    private String savedName() {
      return switch (this) {
        case NO_PLAN -> "NO_PLAN";
        case SEARCH_LIMIT -> "SEARCH_LIMIT";
        case FAULT -> "FAULT";
        case RESTING -> "RESTING";
        case JUST_PLANNED -> "JUST_PLANNED";
      };
    }
  }

  private static final long SHORTEST_MILLIS = 5000;
  private static final long LONGEST_MILLIS = 60_000;
  private static final int MOST_DOUBLINGS = 8;

  private static final Cell.OfLong SUBJECT = CellDef.ofSymbol("subject");
  private static final Cell.OfEnum<Cause> CAUSE =
      CellDef.ofEnum("why", Cause.class, Cause::savedName);

  /** Until when it isn't tried at all. */
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");

  /** Until when it is tried only if what its plan depends on has changed. */
  private static final Cell.OfLong UNCHANGED_UNTIL = Cell.ofTime("unchanged_until");

  private static final Cell.OfInt FINGERPRINT = Cell.ofInt("fingerprint");
  private static final Cell.OfInt REPEATS = Cell.ofInt("repeats");
  public static final Table ROWS =
      Table.of("shelf", 10_000, SUBJECT, UNTIL, UNCHANGED_UNTIL, CAUSE, FINGERPRINT, REPEATS)
          .perAgent();

  private GoalBackoff() {}

  public static int row(AgentState agent, int symbol) {
    return ROWS.find(agent, SUBJECT, symbol);
  }

  public static Cause cause(AgentState agent, int row) {
    return ROWS.get(agent, row, CAUSE);
  }

  public static long until(AgentState agent, int row) {
    return ROWS.get(agent, row, UNTIL);
  }

  public static long unchangedUntil(AgentState agent, int row) {
    return ROWS.get(agent, row, UNCHANGED_UNTIL);
  }

  public static int fingerprint(AgentState agent, int row) {
    return ROWS.get(agent, row, FINGERPRINT);
  }

  public static boolean isAfterFault(AgentState agent, int symbol) {
    int row = HAS_FAULTED.isSet(agent.record) ? row(agent, symbol) : -1;
    return row >= 0 && agent.now() < until(agent, row);
  }

  /** Backs off until a fixed time. */
  public static void holdUntil(AgentState agent, int symbol, Cause cause, long until) {
    put(agent, symbol, cause, until, until, 0, 0);
  }

  /** Backs off a goal whose search failed, for twice as long each time that nothing has changed. */
  public static void afterSearch(AgentState agent, int symbol, Cause cause, int fingerprint) {
    long least =
        Math.max(SHORTEST_MILLIS, 2 * agent.zone().settings.thinkMillis() * agent.stretch());
    int repeats = repeats(agent, symbol, cause, fingerprint);
    long delay = ActionBackoff.withJitter(agent, Math.min(least << repeats, LONGEST_MILLIS));
    put(
        agent,
        symbol,
        cause,
        agent.now() + least,
        agent.now() + Math.max(least, delay),
        fingerprint,
        repeats);
  }

  /** Backs off code that threw: for 1 s, and twice as long each time that it throws again. */
  public static void afterFault(AgentState agent, int symbol) {
    HAS_FAULTED.flag(agent.record, true);
    int repeats = repeats(agent, symbol, Cause.FAULT, 0);
    long until = agent.now() + Math.min(1000L << repeats, LONGEST_MILLIS);
    put(agent, symbol, Cause.FAULT, until, until, 0, repeats);
  }

  public static void remove(AgentState agent, int symbol) {
    int row = row(agent, symbol);
    if (row >= 0) {
      ROWS.remove(agent, row);
    }
  }

  /**
   * Drops the rows that have run out. A failure's is kept a while longer, so that a repeat doubles.
   */
  public static void dropExpired(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      Cause cause = cause(agent, row);
      boolean remembered = cause.isFailedSearch() || cause == Cause.FAULT;
      if (agent.now() >= unchangedUntil(agent, row) + (remembered ? LONGEST_MILLIS : 0)) {
        ROWS.remove(agent, row);
      }
    }
  }

  private static int repeats(AgentState agent, int symbol, Cause cause, int fingerprint) {
    int row = row(agent, symbol);
    boolean same = row >= 0 && cause(agent, row) == cause && fingerprint(agent, row) == fingerprint;
    return same ? Math.min(ROWS.get(agent, row, REPEATS) + 1, MOST_DOUBLINGS) : 0;
  }

  private static void put(
      AgentState agent,
      int symbol,
      Cause cause,
      long until,
      long unchangedUntil,
      int fingerprint,
      int repeats) {
    int row = row(agent, symbol);
    row = row < 0 ? ROWS.add(agent) : row;
    ROWS.set(agent, row, SUBJECT, symbol);
    ROWS.set(agent, row, CAUSE, cause);
    ROWS.set(agent, row, UNTIL, until);
    ROWS.set(agent, row, UNCHANGED_UNTIL, unchangedUntil);
    ROWS.set(agent, row, FINGERPRINT, fingerprint);
    ROWS.set(agent, row, REPEATS, repeats);
  }
}
