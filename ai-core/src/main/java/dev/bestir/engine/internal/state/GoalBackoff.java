package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.HAS_FAULTED;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Backoff;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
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

  private static final Backoff STANDARD = Backoff.of(ofSeconds(5), ofSeconds(60));
  private static final long EVIDENCE_GAP_MILLIS = 1000;

  /**
   * How many changes in a row may each bring a search at once. Later ones wait, and ever longer.
   */
  private static final int PROMPT_SEARCHES = 2;

  private static final long FIRST_PAUSE_MILLIS = 500;
  private static final long LONGEST_MILLIS = 60_000;
  private static final int MOST_DOUBLINGS = 30;

  private static final Cell.OfLong SUBJECT = CellDef.ofSymbol("subject");
  private static final Cell.OfEnum<Cause> CAUSE =
      CellDef.ofEnum("why", Cause.class, Cause::savedName);

  /** Until when it isn't tried at all. */
  private static final Cell.OfLong UNTIL = Cell.ofTime("until");

  /** Until when it is tried only if what its plan depends on has changed. */
  private static final Cell.OfLong UNCHANGED_UNTIL = Cell.ofTime("unchanged_until");

  private static final Cell.OfInt FINGERPRINT = Cell.ofInt("fingerprint");
  private static final Cell.OfInt REPEATS = Cell.ofInt("repeats");

  /** How many searches in a row have failed though something had changed. */
  private static final Cell.OfInt CHANGES = Cell.ofInt("changes");

  public static final Table ROWS =
      Table.of(
              "shelf",
              10_000,
              SUBJECT,
              UNTIL,
              UNCHANGED_UNTIL,
              CAUSE,
              FINGERPRINT,
              REPEATS,
              CHANGES)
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
    return row >= 0 && cause(agent, row) == Cause.FAULT && agent.now() < until(agent, row);
  }

  /** Backs off until a fixed time. */
  public static void holdUntil(AgentState agent, int symbol, Cause cause, long until) {
    put(agent, symbol, cause, until, until, 0, 0);
  }

  /**
   * Backs off a goal whose search failed, for twice as long each time that nothing has changed. A
   * change ends that at once, unless searches are dear or changes keep leading nowhere.
   */
  public static void afterSearch(
      AgentState agent, CompiledGoal goal, Cause cause, int fingerprint) {
    Reason reason = cause == Cause.NO_PLAN ? Reason.NO_PLAN : Reason.SEARCH_LIMIT;
    Backoff policy = ActionBackoff.policy(agent, goal, reason, STANDARD);
    long least = policy.first().toMillis();
    if (policy == STANDARD) {
      least = Math.max(least, 2 * agent.zone().settings.thinkMillis() * agent.stretch());
    }
    int row = row(agent, goal.symbol);
    int repeats = repeats(agent, goal.symbol, cause, fingerprint);
    boolean changed = row >= 0 && repeats == 0 && cause(agent, row).isFailedSearch();
    int changes = changed ? Math.min(ROWS.get(agent, row, CHANGES) + 1, MOST_DOUBLINGS) : 0;
    long pause = changes < PROMPT_SEARCHES ? 0 : FIRST_PAUSE_MILLIS << (changes - PROMPT_SEARCHES);
    long now = agent.now();
    long until = now + (cause == Cause.SEARCH_LIMIT ? least : Math.min(pause, least));
    long unchangedUntil = now + Math.max(least, ActionBackoff.delay(agent, policy, repeats));
    put(agent, goal.symbol, cause, until, unchangedUntil, fingerprint, repeats);
    ROWS.set(agent, row(agent, goal.symbol), CHANGES, changes);
  }

  /** Returns whether the goal's last searches have all failed, so that the next is likely to. */
  public static boolean keepsFailing(AgentState agent, int symbol) {
    int row = row(agent, symbol);
    return row >= 0
        && cause(agent, row).isFailedSearch()
        && (ROWS.get(agent, row, REPEATS) > 0 || ROWS.get(agent, row, CHANGES) > 0);
  }

  /** Lets the goals that had no plan be searched for soon, if anything has changed for them. */
  static void reconsider(AgentState agent) {
    long soon = agent.ownTime() + EVIDENCE_GAP_MILLIS;
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (cause(agent, row).isFailedSearch() && until(agent, row) > soon) {
        ROWS.set(agent, row, UNTIL, soon);
        agent.wakeAt(soon);
      }
    }
  }

  /** Lets the goals that had no plan be searched for now, since a wait is over. */
  static void endPauses(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (cause(agent, row) == Cause.NO_PLAN && until(agent, row) > agent.now()) {
        ROWS.set(agent, row, UNTIL, agent.now());
      }
    }
  }

  static boolean anyLacksAPlan(AgentState agent) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (cause(agent, row) == Cause.NO_PLAN) {
        return true;
      }
    }
    return false;
  }

  /** Drops either the rows of the goals that are resting, or all the others. */
  public static void clear(AgentState agent, boolean resting) {
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if ((cause(agent, row) == Cause.RESTING) == resting) {
        ROWS.remove(agent, row);
      }
    }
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
