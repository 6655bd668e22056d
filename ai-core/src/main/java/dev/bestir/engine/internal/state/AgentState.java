package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.ACTION;
import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.ALIVE_AT;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.DRIVES_UPDATED_AT;
import static dev.bestir.engine.internal.model.AgentSlots.FIELDS_READ;
import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.PROGRESSED;
import static dev.bestir.engine.internal.model.AgentSlots.SEED;
import static dev.bestir.engine.internal.model.AgentSlots.STATE;
import static dev.bestir.engine.internal.model.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;
import static dev.bestir.engine.internal.model.AgentSlots.URGENT;
import static dev.bestir.engine.internal.model.AgentSlots.WAKE_AT;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.DataEntries;
import dev.bestir.domain.internal.EngineAgent;
import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.util.SortedIntList;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.store.Slot;
import org.jspecify.annotations.Nullable;

/** An agent: its record, and the context that its domains' code is given. */
public final class AgentState extends FactFastPath implements EngineAgent {
  private static final Agent.State[] STATES = Agent.State.values();

  public Archetype archetype;

  /** Its index in the registry, or -1 for the zone and for a detached agent. */
  public int index = -1;

  /** The sequence number of the last tombstone that its record has been purged of. */
  public int tombstonesSeen;

  /** Why its plan is to be cancelled at the next safe moment. Never set between calls. */
  public @Nullable Reason pendingCancel;

  public AgentState(ZoneState zone, long entity, Archetype archetype) {
    super(zone, entity, archetype);
    this.archetype = archetype;
    STATE.set(record, Agent.State.ACTIVE.ordinal());
  }

  /** Takes another archetype, with a record that is laid out for it. */
  public void changeArchetype(Archetype next, long[] record) {
    archetype = next;
    this.record = record;
    directory = next.schema.directory;
    cells = next.schema.cells;
  }

  public Agent.State state() {
    return STATES[STATE.index(record)];
  }

  public boolean isActive() {
    return STATE.index(record) == Agent.State.ACTIVE.ordinal();
  }

  /** Returns whether it is suspended, dying or detached, so that no time passes for it. */
  public boolean isClockStopped() {
    return STATE.index(record) >= Agent.State.SUSPENDED.ordinal();
  }

  /** Returns the game time, or while the agent's clock is stopped, the time at which it stopped. */
  public long ownTime() {
    return isClockStopped() ? DRIVES_UPDATED_AT.get(record) : tickState.now;
  }

  public int stretch() {
    return zone().settings.stretch(TIER.index(record));
  }

  public @Nullable CompiledGoal goal() {
    return archetype.goal(GOAL.index(record));
  }

  /** Returns the action of the step that is running, or whose effects are being confirmed. */
  public @Nullable CompiledAction action() {
    return archetype.action(ACTION.index(record));
  }

  /** Returns the action of the step that is running. */
  public @Nullable CompiledAction runningAction() {
    return CONFIRMING.isSet(record) ? null : action();
  }

  public boolean hasPlan() {
    return ACTION.isSet(record) || StepQueue.PLAN.size(this) > 0;
  }

  /** Returns whether an archetype has the goal and every step that the record names. */
  public boolean planFits(Archetype other) {
    return (!GOAL.isSet(record) || other.goal(GOAL.get(record)) != null)
        && (!ACTION.isSet(record) || other.action(ACTION.get(record)) != null)
        && StepQueue.PLAN.fits(this, other);
  }

  /** Makes sure that the current step is ticked by this time. */
  public void actBy(long time) {
    if (ACTION.isSet(record) && time < ACT_AT.orElse(record, Slot.FOREVER)) {
      ACT_AT.set(record, time);
      zone().callbacks.reschedule(this);
    }
  }

  @Override
  public int version() {
    return Blackboard.version(this);
  }

  @Override
  public long expiresAt(Key<?> key) {
    FactSlot fact = archetype.schema.byKey.get(KeyDef.of(key).ordinal);
    return fact == null ? Long.MAX_VALUE : Blackboard.expiry(this, fact);
  }

  @Override
  public AgentState zoneAgent() {
    return zone().tombstones.purged(zone().zoneAgent);
  }

  @Override
  public long nextPerception() {
    return zone().cadence.after(this, tickState.now, zone().settings.perceiveMillis());
  }

  @Override
  @SuppressWarnings("unchecked") // The profile's binder made the value for this field.
  public <T> T field(Field<T> field) {
    Object value = archetype.fields.get(FieldDef.of(field).ordinal);
    if (value == null) {
      throw new IllegalStateException(
          "No domain of the archetype '"
              + archetype.identifier
              + "' declares the field '"
              + field
              + "'");
    }
    if (zone().currentWriter == WriterId.LEAF) {
      FIELDS_READ.set(record, FIELDS_READ.orElse(record, 0) | FieldDef.of(field).bit);
    }
    return (T) value;
  }

  @Override
  public boolean has(Field<?> field) {
    return archetype.fields.get(FieldDef.of(field).ordinal) != null;
  }

  @Override
  public void reportProgress() {
    PROGRESSED.flag(record, true);
    keepAlive();
  }

  @Override
  public void reconsider() {
    if (index >= 0) {
      ActionBackoff.hint(this);
    }
  }

  @Override
  public void reportChoice(EntityKey fact, Reason reason) {
    if (index >= 0) {
      zone().callbacks.choiceMade(this, fact.name(), raw(KeyDef.of(fact)), reason);
    }
  }

  @Override
  public void cooldownShortened() {
    if (index >= 0) {
      ActionWaits.cooldownShortened(this);
      senseAgain();
      stir();
    }
  }

  @Override
  public void cooldownStarted() {
    if (index >= 0) {
      senseAgain();
    }
  }

  @Override
  public void keepAlive() {
    ALIVE_AT.set(record, tickState.now);
  }

  @Override
  public void setMoving(boolean moving) {
    if (moving != isMoving()) {
      DriveIntegrator.integrate(this, tickState.now);
      MOVING.flag(record, moving);
      if (!moving) {
        zone().dormancy.unsettle();
      }
    }
  }

  @Override
  public Detail detail() {
    return TierIndex.detail(TIER.index(record));
  }

  @Override
  public Detail reviewDetail() {
    zone().callbacks.raiseToPolicy(this);
    return detail();
  }

  @Override
  public void engage(long other) {
    zone().callbacks.engage(this);
    AgentState partner = zone().registry.findUnpurged(other);
    if (partner != null) {
      zone().callbacks.engage(partner);
    }
  }

  @Override
  public void wake() {
    URGENT.flag(record, true);
    STIRRED.flag(record, true);
    WAKE_AT.set(record, ownTime());
    zone().callbacks.reschedule(this);
  }

  @Override
  public void wakeAt(long time) {
    if (time < WAKE_AT.orElse(record, Slot.FOREVER)) {
      WAKE_AT.set(record, Math.max(time, ownTime()));
      zone().callbacks.reschedule(this);
    }
  }

  @Override
  public void senseAgain() {
    if (entity == Key.NONE) {
      ZoneSlots.ROUSE_ALL.flag(record, true);
    } else if (index >= 0) {
      zone().dormancy.rouse(this);
    }
  }

  @Override
  public void stir() {
    STIRRED.flag(record, true);
    actBy(tickState.now);
  }

  @Override
  public boolean hasGoal(String name) {
    for (CompiledGoal goal : archetype.goals) {
      if (goal.definition.name.equals(name)) {
        return isActive() && !GoalOverrides.isOff(this, goal);
      }
    }
    return false;
  }

  @Override
  public boolean isDying() {
    return entity != Key.NONE && state() == Agent.State.DYING;
  }

  @Override
  public boolean hasOrder() {
    return entity != Key.NONE && state() != Agent.State.DETACHED && AgentOrders.goal(this) != null;
  }

  @Override
  public @Nullable Context other(long other) {
    return zone().registry.find(other);
  }

  @Override
  public long group(Group kind) {
    return zone().groups.idOf(this, kind);
  }

  @Override
  public void join(Group kind, long id) {
    boolean moves = id != group(kind);
    try {
      zone().groups.join(this, kind, id);
      if (moves) {
        senseAgain();
      }
    } catch (VirtualMachineError error) {
      if (moves) {
        zone().breakDown(error);
      }
      throw error;
    }
  }

  @Override
  public int memberCount(Group kind) {
    return zone().groups.members(this, kind).size();
  }

  @Override
  public long member(Group kind, int number) {
    return zone().registry.at(zone().groups.members(this, kind).get(number)).entity;
  }

  @Override
  public int memberIndex(Group kind) {
    return zone().groups.members(this, kind).indexOf(index);
  }

  @Override
  public void signal(Group kind) {
    SortedIntList members = zone().groups.members(this, kind);
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) != index) {
        zone().registry.at(members.get(i)).wake();
      }
    }
  }

  @Override
  public double trait(Trait trait) {
    return drawFrom(archetype.traits[trait.ordinal()], trait.ordinal() + 1);
  }

  @Override
  public long reactionMillis() {
    return Math.round(drawFrom(archetype.reaction, 0) * 1000);
  }

  @Override
  public void setIdentity(long identity) {
    SEED.set(record, Raw.mix(identity) >>> 33);
    senseAgain();
  }

  private double drawFrom(FieldDef.Range range, int number) {
    return range.low()
        + (range.high() - range.low()) * Raw.unit(Raw.mix(SEED.get(record) * 64 + number));
  }

  @Override
  public DataEntries entries(FieldDef<?> kind) {
    DataEntries entries = zone().profiles.data.get(kind.ordinal);
    if (entries == null) {
      throw new IllegalStateException("No domain of the engine declares the data '" + kind + "'");
    }
    return entries;
  }

  @Override
  public int claimed(long kind, long resource) {
    return zone().claims.held(this, kind, resource);
  }

  @Override
  public int claimedByOthers(long kind, long resource) {
    return zone().claims.total(kind, resource) - claimed(kind, resource);
  }

  @Override
  public void claim(long kind, long resource, boolean isEntity, int amount, Claim.Span span) {
    try {
      zone().claims.take(this, kind, resource, isEntity, amount, span);
    } catch (OutOfMemoryError error) {
      zone().breakDown(error);
      throw error;
    }
  }

  @Override
  public void release(long kind, long resource) {
    zone().claims.release(this, kind, resource);
  }
}
