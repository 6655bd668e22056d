package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.HOLDS_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;

import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps track of whether an agent's turns can be skipped, and ends that when something changes.
 *
 * <p>An agent is <i>settled</i> if its senses and its last think have seen all of its facts as they
 * are now. If it ends a visit settled, its triggers give the time before which nothing can change,
 * and it is <i>dormant</i> until then. It keeps its phase: its next turn is the first one that
 * polling would have given it from that time on. So it reacts when it would have, and a crowd that
 * is roused together is still spread over the ticks.
 *
 * <p>The fields are about the one visit that is under way, so nothing here is saved.
 */
public final class Dormancy {
  /** No time is this early. */
  public static final long AWAKE = Long.MIN_VALUE;

  /** The facts that an audited turn may change. */
  public final List<KeyDef<?>> drifting = new ArrayList<>();

  /** Whether this turn would have been skipped, and is taken only to check the triggers. */
  public boolean auditing;

  private boolean sensesAreFresh;
  private boolean firstIsStale;
  private boolean hasSensed;
  private boolean hasThought;
  private boolean askedToSense;

  /** Starts a visit, and returns until when the agent was dormant, or {@link #AWAKE}. */
  public long beginVisit(AgentState agent) {
    long until = DORMANT_UNTIL.get(agent.record);
    if (until != AWAKE) {
      end(agent);
    }
    sensesAreFresh = until != AWAKE;
    hasThought = sensesAreFresh;
    hasSensed = false;
    firstIsStale = false;
    askedToSense = false;
    return until;
  }

  /** Notes that all perception is about to run. */
  public void beginSensing() {
    askedToSense = false;
    sensesAreFresh = true;
    hasSensed = true;
    hasThought = false;
  }

  /** Notes that the first sense has run. All the others see what it changed, but it has not. */
  public void firstSenseRan() {
    firstIsStale = !sensesAreFresh;
    sensesAreFresh = true;
  }

  /** Returns whether the first sense is the only one that hasn't seen every change. */
  public boolean onlyFirstIsStale() {
    return sensesAreFresh && !askedToSense;
  }

  /** Returns whether perception has run in this visit. */
  public boolean hasSensed() {
    return hasSensed;
  }

  /** Notes that perception is about to run again after a think, so that any change unsettles. */
  public void beginRecheck() {
    sensesAreFresh = true;
    firstIsStale = false;
    askedToSense = false;
  }

  /** Returns whether it has thought since its facts last changed. */
  public boolean hasThought() {
    return hasThought;
  }

  /** Notes that something has happened which the senses may not have seen. */
  public void unsettle() {
    sensesAreFresh = false;
  }

  public void stepEnded() {
    sensesAreFresh = false;
    hasThought = false;
  }

  public void thought() {
    hasThought = true;
  }

  public boolean isSettled() {
    return sensesAreFresh && !firstIsStale && hasThought && !askedToSense;
  }

  /** Is called before one of an agent's own facts changes, other than by time passing. */
  void beforeChange(AgentState agent, KeyDef<?> key) {
    ZoneState zone = agent.zone();
    if (agent.index != zone.visiting) {
      rouse(agent);
    } else if (auditing && zone.currentWriter >= 0) {
      audit(key);
    } else if (zone.currentWriter != WriterId.NOBODY) {
      // A think only resets the beliefs that goals keep up.
      sensesAreFresh = false;
      hasThought = false;
    }
  }

  private void audit(KeyDef<?> key) {
    if (!drifting.contains(key)) {
      auditing = false;
      throw new IllegalStateException(
          "It changed '%s' in a turn that would have been skipped, so a trigger is missing"
              .formatted(key));
    }
  }

  /** Makes a settled agent dormant, at the end of its visit. */
  public static void begin(AgentState agent, long until) {
    boolean holdsEntity = false;
    if (agent.archetype.schema.holdsEntities(agent.record)) {
      for (FactSlot fact : agent.archetype.dormancy.entityFacts) {
        holdsEntity |= agent.raw(fact.key) != Key.NONE;
      }
    }
    HOLDS_ENTITY.flag(agent.record, holdsEntity || STEP_ENTITY.isSet(agent.record));
    DORMANT_UNTIL.set(agent.record, until);
  }

  /** Has the agent take its next periodic turn. */
  public void rouse(AgentState agent) {
    askedToSense |= agent.index == agent.zone().visiting;
    if (DORMANT_UNTIL.isSet(agent.record)) {
      end(agent);
      agent.zone().callbacks.reschedule(agent);
    }
  }

  /** Has a dormant agent make up for its last periodic turn at once. */
  public void rouseAtOnce(AgentState agent) {
    boolean dormant = DORMANT_UNTIL.isSet(agent.record);
    rouse(agent);
    if (dormant) {
      agent.wakeAt(agent.now());
    }
  }

  /** Counts the skipped turns as taken, and brings the drives up to date at their present rates. */
  private static void end(AgentState agent) {
    long[] record = agent.record;
    long skipped = Math.min(DORMANT_UNTIL.get(record) - 1, agent.zone().servedUntil);
    DORMANT_UNTIL.clear(record);
    LAST_TURN.set(record, Math.max(LAST_TURN.get(record), skipped));
    DriveIntegrator.integrate(agent, agent.tickState.now);
  }
}
