package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawBoard;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import org.jspecify.annotations.Nullable;

/**
 * An agent as a tree sees it: a record of longs and the program that it is running. It is its own
 * context, so that turning to the next agent stores no reference.
 */
public abstract class Actor extends RawBoard implements Context {
  /** The slots that begin every actor's record. */
  public static final Layout LAYOUT = new Layout();

  public static final Slot RANDOM = LAYOUT.add("random", ValueType.LONG);
  public static final Slot MOVING = LAYOUT.add("moving", ValueType.BOOL);
  public static final Slot VERSION = LAYOUT.add("version", ValueType.INT);

  public final Stage stage;
  public final long entity;
  public long[] words;

  /** The record's {@link Directory}. */
  public long[] directory;

  public @Nullable Program program;

  protected Actor(Stage stage, long entity, long[] words, long[] directory) {
    this.directory = directory;
    this.stage = stage;
    this.entity = entity;
    this.words = words;
  }

  /** Returns the slots of the cells that this actor keeps for life. */
  protected abstract ByOrdinal<Slot> cells();

  /** Returns the actor whose record holds the zone's cells. */
  public abstract Actor zone();

  /** Returns when the agent next perceives. */
  public abstract long nextLook();

  final Slot slot(CellDef cell) {
    Slot slot;
    if (cell.owner != CellDef.Owner.LEAF) {
      slot = cells().get(cell.ordinal);
    } else {
      slot =
          stage.leaf < 0 || stage.leafsEntity != entity || program == null
              ? null
              : program.cells(stage.leaf).get(cell.ordinal);
    }
    if (slot == null) {
      throw new IllegalStateException(
          "The cell '"
              + cell
              + "' isn't declared here: list it in the leaf's cells(), or, if it is"
              + " per agent or per zone, in a domain's words.cells(...) or words.memories(...)");
    }
    return slot;
  }

  @Override
  public final long entity() {
    return entity;
  }

  @Override
  public final long now() {
    return stage.now;
  }

  @Override
  public final long elapsedMillis() {
    return stage.elapsed;
  }

  @Override
  public final int day() {
    return stage.day;
  }

  @Override
  public final double hour() {
    return stage.hour;
  }

  @Override
  public final double random() {
    long state = RANDOM.get(words) + Raw.GOLDEN_RATIO;
    RANDOM.set(words, state);
    return Raw.unit(Raw.mix(state));
  }

  @Override
  public final <T> T service(Service<T> service) {
    T found = stage.find(service);
    if (found == null) {
      throw new IllegalStateException("The host supplied no " + service);
    }
    return found;
  }

  @Override
  public final boolean has(Service<?> service) {
    return stage.find(service) != null;
  }

  @Override
  public final boolean has(Cell cell) {
    CellDef definition = (CellDef) cell;
    return definition.holder(this).cells().get(definition.ordinal) != null;
  }

  @Override
  public final Status sleepUntil(long time) {
    stage.askedWake = Math.max(time, 0);
    stage.askedDoze = false;
    return Status.RUNNING;
  }

  @Override
  public final Status sleepFor(long millis) {
    return sleepUntil(stage.clock + Math.min(millis, Slot.FOREVER));
  }

  @Override
  public final Status dozeUntil(long time) {
    stage.askedWake = Math.max(time, 0);
    stage.askedDoze = true;
    return Status.RUNNING;
  }

  @Override
  public final Status succeedWithTimeLeft(long millis) {
    stage.timeLeft = Math.max(0, millis);
    return Status.SUCCESS;
  }

  @Override
  public final Status fail(Reason reason) {
    return stage.fail(reason, false);
  }

  @Override
  public final Status giveUp(Reason reason) {
    return stage.fail(reason, true);
  }

  @Override
  public final boolean isMoving() {
    return MOVING.isSet(words);
  }
}
