package dev.bestir.tree;

import static dev.bestir.tree.Status.FAILURE;
import static dev.bestir.tree.Status.RUNNING;
import static dev.bestir.tree.Status.SUCCESS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/** The obvious way to run a tree: an object for each node, walked from the root on every tick. */
final class NaiveWalker {
  /** What the nodes of one tree share. */
  static final class World {
    final List<String> trace = new ArrayList<>();
    final boolean[] facts = new boolean[Sketch.KEYS.size()];
    final long[] readyAt = new long[3];
    final DoubleSupplier dice;
    long now;

    World(DoubleSupplier dice) {
      this.dice = dice;
    }
  }

  private final Sketch sketch;
  private final World world;
  private final List<NaiveWalker> children;
  private final List<NaiveWalker> unfinished = new ArrayList<>();
  private boolean running;
  private long deadline;
  private int position;

  NaiveWalker(Sketch sketch, World world) {
    this.sketch = sketch;
    this.world = world;
    this.children = sketch.children().stream().map(child -> new NaiveWalker(child, world)).toList();
  }

  Status tick() {
    if (!running) {
      deadline = world.now + sketch.millis();
      position = 0;
      unfinished.clear();
      unfinished.addAll(children);
    }
    Status status = step();
    if (status != RUNNING) {
      cancelChildren();
    }
    running = status == RUNNING;
    return status;
  }

  private Status step() {
    int number = sketch.number();
    return switch (sketch.kind()) {
      case NOTE -> note("note", SUCCESS);
      case TEST -> note("test", sketch.luck(world.now));
      case FLIP -> {
        world.facts[number] = !world.facts[number];
        yield SUCCESS;
      }
      case COMPUTED_WAIT ->
          (running || world.facts[number]) && world.now < deadline ? RUNNING : SUCCESS;
      case DECORATOR -> decorator();
      case CHECK, REQUIRE -> world.facts[number] ? SUCCESS : FAILURE;
      case WAIT -> world.now < deadline ? RUNNING : SUCCESS;
      case POLLER, SLEEPER -> leaf();
      case GUARD -> world.facts[number] ? child().tick() : FAILURE;
      case INVERT -> opposite(child().tick());
      case SUCCEED -> child().tick() == RUNNING ? RUNNING : SUCCESS;
      case REPEAT -> counted(SUCCESS);
      case RETRY -> counted(FAILURE);
      case FOREVER -> loop(() -> false);
      case UNTIL -> loop(() -> world.facts[number]);
      case TIMEOUT -> {
        Status status = child().tick();
        yield status == RUNNING && world.now >= deadline ? FAILURE : status;
      }
      case COOLDOWN -> cooldown();
      case SEQUENCE -> chain(SUCCESS, position);
      case SELECTOR -> chain(FAILURE, position);
      case REACTIVE_SEQUENCE -> chain(SUCCESS, 0);
      case REACTIVE_SELECTOR -> chain(FAILURE, 0);
      case ALL -> parallel(SUCCESS);
      case ANY -> parallel(FAILURE);
      case RANDOM -> lottery();
    };
  }

  private NaiveWalker child() {
    return children.get(0);
  }

  private static Status opposite(Status status) {
    return status == RUNNING ? RUNNING : status == SUCCESS ? FAILURE : SUCCESS;
  }

  private Status note(String what, Status status) {
    world.trace.add(sketch.line(what, world.now));
    return status;
  }

  private Status leaf() {
    if (!running) {
      note("start", RUNNING);
    } else if (sketch.kind() == Sketch.Kind.SLEEPER && world.now < deadline) {
      return RUNNING;
    }
    return note("tick", world.now < deadline ? RUNNING : sketch.luck(world.now));
  }

  private Status decorator() {
    if (!running) {
      note("start", RUNNING);
    }
    if (world.now < deadline && child().tick() != SUCCESS) {
      return RUNNING;
    }
    cancelChildren();
    return note("end", sketch.luck(world.now));
  }

  private Status counted(Status again) {
    Status status = child().tick();
    return status == again && ++position <= sketch.number() ? counted(again) : status;
  }

  private Status loop(BooleanSupplier over) {
    if (over.getAsBoolean()) {
      return SUCCESS;
    }
    boolean tookTime = child().running;
    Status status = child().tick();
    if (status != SUCCESS) {
      return status;
    }
    return tookTime || over.getAsBoolean() ? loop(over) : RUNNING;
  }

  private Status cooldown() {
    if (!running && world.now < world.readyAt[sketch.number()]) {
      return FAILURE;
    }
    Status status = child().tick();
    if (status == SUCCESS || (status == FAILURE && running)) {
      world.readyAt[sketch.number()] = world.now + sketch.millis();
    }
    return status;
  }

  private Status chain(Status goOn, int from) {
    for (position = from; position < children.size(); position++) {
      Status status = children.get(position).tick();
      if (status != goOn) {
        children.subList(position + 1, children.size()).forEach(NaiveWalker::cancel);
        return status;
      }
    }
    return goOn;
  }

  private Status parallel(Status needed) {
    for (NaiveWalker child : List.copyOf(unfinished)) {
      Status status = child.tick();
      if (status == needed) {
        unfinished.remove(child);
      } else if (status != RUNNING) {
        return status;
      }
    }
    return unfinished.isEmpty() ? needed : RUNNING;
  }

  private Status lottery() {
    while (!unfinished.isEmpty()) {
      NaiveWalker drawn =
          unfinished.stream()
              .filter(child -> child.running)
              .findAny()
              .orElseGet(
                  () -> unfinished.get((int) (world.dice.getAsDouble() * unfinished.size())));
      Status status = drawn.tick();
      if (status != FAILURE) {
        return status;
      }
      unfinished.remove(drawn);
    }
    return FAILURE;
  }

  private void cancelChildren() {
    for (int i = children.size() - 1; i >= 0; i--) {
      children.get(i).cancel();
    }
  }

  void cancel() {
    cancelChildren();
    if (running && (sketch.kind() == Sketch.Kind.POLLER || sketch.kind() == Sketch.Kind.SLEEPER)) {
      note("cancel", FAILURE);
    } else if (running && sketch.kind() == Sketch.Kind.DECORATOR) {
      note("end", FAILURE);
    } else if (running && sketch.kind() == Sketch.Kind.COOLDOWN) {
      world.readyAt[sketch.number()] = world.now + sketch.millis();
    }
    running = false;
  }
}
