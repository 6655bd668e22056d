package dev.bestir.tree.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A user's leaf. This does its bookkeeping: start, elapsed time, wake time and a single end. */
public final class Stateful extends Node {
  final ByOrdinal<Slot> cells = new ByOrdinal<>();
  private final Leaf leaf;
  private final Slot[] owned;
  private final Slot running;
  private final Slot started;
  private final Slot ticked;
  private final Slot wake;
  private final Slot dozing;

  public Stateful(Site site, Leaf leaf) {
    super(site);
    this.leaf = leaf;
    LeafTimes times = site.leafTimes();
    this.running = site.slot("running", ValueType.BOOL);
    this.started = times.started();
    this.ticked = times.ticked();
    this.wake = times.wake();
    this.dozing = times.dozing();
    List<Slot> slots = new ArrayList<>(List.of(running, started, ticked, wake, dozing));
    Set<String> names = new HashSet<>();
    for (Cell cell : new LinkedHashSet<>(leaf.cells())) {
      Slot slot = site.cell((CellDef) cell);
      if (slot != null) {
        if (!names.add(cell.name())) {
          throw new IllegalArgumentException(
              "The leaf '" + label + "' has two cells named '" + cell + "'");
        }
        cells.put(((CellDef) cell).ordinal, slot);
        slots.add(slot);
      }
    }
    this.owned = slots.toArray(Slot[]::new);
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    long[] words = actor.words;
    stage.opaqueTicks++;
    long last = ticked.get(words);
    long named = wake.get(words);
    boolean starting = last == Raw.UNKNOWN;
    if (starting) {
      last = stage.clock;
      running.flag(words, true);
      started.set(words, last);
      ticked.set(words, last);
    } else if (stage.now < named && !(stage.stirred && dozing.isSet(words))) {
      stage.wakeBy(named);
      return Status.RUNNING;
    } else {
      stage.clock = named == Raw.UNKNOWN ? stage.now : Math.min(stage.now, named);
    }
    stage.elapsed = stage.now - last;
    stage.askedWake = Raw.UNKNOWN;
    stage.timeLeft = -1;
    Status status = call(actor, starting);
    if (status != Status.RUNNING) {
      if (stage.timeLeft >= 0) {
        stage.clock = Math.max(last, stage.now - stage.timeLeft);
      }
      empty(actor);
      return status;
    }
    ticked.set(words, stage.now);
    if (stage.askedWake != Raw.UNKNOWN) {
      // What follows starts from the wake time, so one long past would hand out time already spent.
      stage.askedWake = Math.max(stage.askedWake, last);
    }
    if (stage.askedWake != named) {
      wake.set(words, stage.askedWake);
    }
    if (stage.askedWake == Raw.UNKNOWN) {
      stage.polls = true;
    } else {
      dozing.flag(words, stage.askedDoze);
      stage.wakeBy(stage.askedWake);
    }
    return status;
  }

  private Status call(Actor actor, boolean starting) {
    int outerLeaf = actor.stage.leaf;
    long outerEntity = actor.stage.leafsEntity;
    actor.stage.calling(index, actor.entity);
    try {
      if (starting) {
        leaf.start(actor);
      }
      return actor.stage.halted
          ? Status.RUNNING
          : requireNonNull(leaf.tick(actor), "A leaf returned null");
    } finally {
      actor.stage.calling(outerLeaf, outerEntity);
    }
  }

  @Override
  void stop(Actor actor) {
    if (!running.isSet(actor.words)) {
      return;
    }
    int outerLeaf = actor.stage.leaf;
    long outerEntity = actor.stage.leafsEntity;
    actor.stage.calling(index, actor.entity);
    try {
      leaf.cancel(actor);
    } catch (Throwable fault) {
      // The other leaves must still be cancelled; the program throws this afterwards.
      actor.stage.halted = true;
      if (actor.stage.cancelFault == null) {
        actor.stage.cancelFault = fault;
      }
    }
    actor.stage.calling(outerLeaf, outerEntity);
    empty(actor);
  }

  private void empty(Actor actor) {
    for (Slot slot : owned) {
      if (slot.type() == ValueType.TABLE) {
        TableDef.free(actor.stage.arena, slot, actor.words);
      } else {
        slot.clear(actor.words);
      }
    }
  }

  @Override
  public boolean isRunning(long[] words) {
    return running.isSet(words);
  }

  @Override
  public long startedAt(long[] words) {
    return isRunning(words) ? started.get(words) : Raw.UNKNOWN;
  }

  @Override
  public long wakesAt(long[] words) {
    return isRunning(words) ? wake.get(words) : Raw.UNKNOWN;
  }
}
