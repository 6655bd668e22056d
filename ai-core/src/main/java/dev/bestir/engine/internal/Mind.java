package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ACTION;
import static dev.bestir.engine.internal.MindSlots.ALARM;
import static dev.bestir.engine.internal.MindSlots.ALIVE_AT;
import static dev.bestir.engine.internal.MindSlots.DRIVEN_TO;
import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.PROGRESSED;
import static dev.bestir.engine.internal.MindSlots.SEED;
import static dev.bestir.engine.internal.MindSlots.SETTLING;
import static dev.bestir.engine.internal.MindSlots.STATE;
import static dev.bestir.engine.internal.MindSlots.STIRRED;
import static dev.bestir.engine.internal.MindSlots.TIER;
import static dev.bestir.engine.internal.MindSlots.URGENT;
import static dev.bestir.engine.internal.MindSlots.WAKE;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.Inhabitant;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.ByOrdinal;
import dev.bestir.tree.internal.Slot;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** An agent: its record, and the context that its domains' code is given. */
final class Mind extends QuickFacts implements Inhabitant {
  private static final Agent.State[] STATES = Agent.State.values();

  Archetype archetype;

  /** Its place in the roster, or -1 for the zone and the detached. */
  int index = -1;

  /** How many of the {@link Graves} its record has been cleared of. */
  int gravesSeen;

  /** Why its plan is to be cancelled at the next safe moment. Never set between calls. */
  @Nullable Reason doom;

  /** Whether its running tree was read from data, whose slots may not all be emptied by its end. */
  boolean restored;

  Mind(Realm realm, long entity, Archetype archetype) {
    super(realm, entity, archetype);
    this.archetype = archetype;
    STATE.set(words, Agent.State.ACTIVE.ordinal());
  }

  /** Takes another archetype, with a record that is laid out for it. */
  void become(Archetype next, long[] record) {
    archetype = next;
    words = record;
    directory = next.record.directory;
  }

  Agent.State state() {
    return STATES[STATE.index(words)];
  }

  boolean isActive() {
    return STATE.index(words) == Agent.State.ACTIVE.ordinal();
  }

  /** Returns whether its time is standing still. */
  boolean isStill() {
    return STATE.index(words) >= Agent.State.SUSPENDED.ordinal();
  }

  long ownTime() {
    return isStill() ? DRIVEN_TO.get(words) : stage.now;
  }

  int stretch() {
    return realm().tuning.stretch(TIER.index(words));
  }

  @Nullable Goal goal() {
    return archetype.goal(GOAL.index(words));
  }

  /** Returns the action of the step that is running or settling. */
  @Nullable Action action() {
    return archetype.action(ACTION.index(words));
  }

  /** Returns the action of the step that is running. */
  @Nullable Action running() {
    return SETTLING.isSet(words) ? null : action();
  }

  boolean hasPlan() {
    return ACTION.isSet(words) || StepQueue.PLAN.size(this) > 0;
  }

  /** Has the running step looked at by this time. */
  void actBy(long time) {
    if (ACTION.isSet(words) && time < WAKE.orElse(words, Slot.FOREVER)) {
      WAKE.set(words, time);
      realm().schedule.update(this);
    }
  }

  @Override
  public int version() {
    return Blackboard.version(this);
  }

  @Override
  protected ByOrdinal<Slot> cells() {
    return archetype.record.cells;
  }

  @Override
  public Mind zone() {
    return realm().graves.cleared(realm().zone);
  }

  @Override
  public long nextLook() {
    return realm().beats.after(this, stage.now, realm().tuning.perceiveMillis());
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
    return (T) value;
  }

  @Override
  public boolean has(Field<?> field) {
    return archetype.fields.get(FieldDef.of(field).ordinal) != null;
  }

  @Override
  public void reportProgress() {
    PROGRESSED.flag(words, true);
    keepAlive();
  }

  @Override
  public void keepAlive() {
    ALIVE_AT.set(words, stage.now);
  }

  @Override
  public void setMoving(boolean moving) {
    if (moving != isMoving()) {
      Drives.integrate(this, stage.now);
      MOVING.flag(words, moving);
    }
  }

  @Override
  public Detail detail() {
    return Tiers.detail(TIER.index(words));
  }

  @Override
  public void engage(long other) {
    realm().tiers.engage(this);
    Mind partner = realm().roster.findUncleared(other);
    if (partner != null) {
      realm().tiers.engage(partner);
    }
  }

  @Override
  public void wake() {
    URGENT.flag(words, true);
    STIRRED.flag(words, true);
    ALARM.set(words, ownTime());
    realm().schedule.update(this);
  }

  @Override
  public void wakeAt(long time) {
    if (time < ALARM.orElse(words, Slot.FOREVER)) {
      ALARM.set(words, Math.max(time, ownTime()));
      realm().schedule.update(this);
    }
  }

  @Override
  public void stir() {
    STIRRED.flag(words, true);
    actBy(stage.now);
  }

  @Override
  public @Nullable Context other(long other) {
    return realm().roster.find(other);
  }

  @Override
  public long group(Group kind) {
    return realm().groups.idOf(this, kind);
  }

  @Override
  public void join(Group kind, long id) {
    realm().groups.join(this, kind, id);
  }

  @Override
  public int memberCount(Group kind) {
    return realm().groups.members(this, kind).size();
  }

  @Override
  public long member(Group kind, int number) {
    return realm().roster.at(realm().groups.members(this, kind).get(number)).entity;
  }

  @Override
  public void signal(Group kind) {
    IntArrayList members = realm().groups.members(this, kind);
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) != index) {
        realm().roster.at(members.get(i)).wake();
      }
    }
  }

  @Override
  public double trait(Trait trait) {
    return drawn(archetype.traits[trait.ordinal()], trait.ordinal() + 1);
  }

  @Override
  public long reactionMillis() {
    return Math.round(drawn(archetype.reaction, 0) * 1000);
  }

  private double drawn(FieldDef.Range range, int number) {
    return range.low()
        + (range.high() - range.low()) * Raw.unit(Raw.mix(SEED.get(words) * 64 + number));
  }

  @Override
  public int claimed(long kind, long resource) {
    return realm().claims.held(this, kind, resource);
  }

  @Override
  public int claimedByOthers(long kind, long resource) {
    return realm().claims.total(kind, resource) - claimed(kind, resource);
  }

  @Override
  public void claim(long kind, long resource, boolean isEntity, int amount, Claim.Span span) {
    realm().claims.take(this, kind, resource, isEntity, amount, span);
  }

  @Override
  public void release(long kind, long resource) {
    realm().claims.release(this, kind, resource);
  }
}
