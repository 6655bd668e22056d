package dev.bestir.engine;

import dev.bestir.domain.Rank;
import dev.bestir.engine.internal.explain.ExplanationRecords;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is doing and why, as data; {@code toString} gives it as text. Times are
 * milliseconds of game time, and {@link Key#NONE} where there is none. Text that doesn't apply is
 * "". It is immutable, so any thread may read it. Sentences are for people, and later releases may
 * word them otherwise.
 */
public sealed interface Explanation permits ExplanationRecords.Root {
  /** Returns the host's id for the agent. */
  long entity();

  /** Returns its archetype's identifier. */
  String archetype();

  /** Returns its state. */
  Agent.State state();

  /** Returns its tier. */
  Detail detail();

  /** Returns the game time at which it was asked. */
  long now();

  /** Returns the running goal. */
  String goal();

  /** Returns why it took up that goal, or has none: the reason of its {@link Agent#decision}. */
  String reason();

  /** Returns what it was ordered to do. */
  String order();

  /** Returns every goal of the archetype, the running one first and then the strongest. */
  List<Goal> goals();

  /** Returns the running step and those that follow. */
  List<Step> plan();

  /** Returns the nodes of the running step's tree, depth first. */
  List<TreeNode> tree();

  /** Returns every fact that it can read. */
  List<Fact> facts();

  /** Returns the value of each per-agent cell that its domains declared, by name. */
  Map<String, String> cells();

  /** Returns the claims that it holds. */
  List<String> claims();

  /** Returns the actions that the planner is leaving out for now. */
  List<Event> setAside();

  /** Returns the latest step that failed, or null. */
  @Nullable Event lastFailure();

  /** Returns the last three steps that ended, the latest first. */
  List<Event> history();

  /** Returns what the {@linkplain Lens#notes lenses} add, such as the scores behind a choice. */
  List<Lens.Panel> notes();

  /** Why a goal is, or isn't, the running one. Later releases may add constants. */
  enum Verdict {
    /** The agent is pursuing it. */
    RUNNING,
    /** It would win, and will be planned for on the agent's next turn. */
    NEXT,
    /** Another is stronger, or it scores 0. */
    OUTSCORED,
    /** A condition for taking it up is false. */
    UNAVAILABLE,
    /** All that it wants holds. */
    ALREADY_TRUE,
    /** The host {@linkplain Agent#setGoalEnabled switched it off}. */
    SWITCHED_OFF,
    /** It is resting, its code threw, or its own tree is backing off or has to wait. */
    SET_ASIDE,
    /** No sequence of actions reaches it. */
    NO_PLAN,
    /** The search ran out of steps, so there may be a plan. */
    SEARCH_LIMIT
  }

  /** One goal's standing. */
  sealed interface Goal permits ExplanationRecords.Goal {
    /** Returns its name. */
    String name();

    /** Returns its rank. */
    Rank rank();

    /** Returns its score. */
    double score();

    /** Returns what the score is made of, from the priority on. */
    List<Factor> factors();

    /** Returns why it is, or isn't, running. */
    Verdict verdict();

    /** Returns the one thing that decides the verdict, in plain words. */
    String summary();

    /** Returns when a shelved goal may be tried again. */
    long until();

    /**
     * Returns the false condition, what is short, or what nothing can meet and the chain that
     * needed it. For the running goal, it says if the plan isn't proved cheapest.
     */
    List<String> why();
  }

  /** One part of a score. */
  sealed interface Factor permits ExplanationRecords.Factor {
    /** Returns its name, such as "priority". */
    String name();

    /** Returns what it was worked out from. */
    String input();

    /** Returns what it multiplies the score by, or for "running" adds to it. */
    double value();
  }

  /** One step of a plan. */
  sealed interface Step permits ExplanationRecords.Step {
    /** Returns the action's name. */
    String action();

    /** Returns its parameters' values. */
    String arguments();

    /** Returns what the search took it to cost. */
    double cost();

    /**
     * Returns how many steps in a row, from this one on, have the same action and arguments. The
     * text shows them as one, such as "smelt x 10".
     */
    int repeats();

    /** Returns its preconditions, each with the fact or the earlier step that meets it. */
    List<String> because();

    /** Returns a template's other candidates, each with its cost or what rules it out. */
    List<String> alternatives();
  }

  /** One node of a tree. */
  sealed interface TreeNode permits ExplanationRecords.TreeNode {
    /** Returns its depth, which is 0 for the root. */
    int depth();

    /** Returns what it is, such as "wait 3 s". */
    String label();

    /** Returns whether it is running. */
    boolean running();

    /** Returns when a running leaf started. */
    long startedAt();

    /** Returns the time that it is waiting for. */
    long wakesAt();
  }

  /** One fact. */
  sealed interface Fact permits ExplanationRecords.Fact {
    /** Returns the key's name. */
    String key();

    /** Returns the value in words. */
    String value();

    /** Returns "agent", "zone" or a group's kind, with ": not a member" if it is in none. */
    String scope();

    /** Returns "belief", "sense", "drive", "profile", "host" or "parameter". */
    String writer();

    /** Returns when it goes back to its initial state. */
    long expiresAt();
  }

  /** What became of an action. */
  sealed interface Event permits ExplanationRecords.Event {
    /** Returns when it ended, or until when it is set aside: none for a wait with no known end. */
    long time();

    /** Returns the action's name. */
    String action();

    /** Returns why it ended. */
    Reason reason();

    /** Returns the condition, effect or arguments concerned. */
    String note();
  }
}
