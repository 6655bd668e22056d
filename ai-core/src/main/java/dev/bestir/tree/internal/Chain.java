package dev.bestir.tree.internal;

import dev.bestir.tree.Status;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A sequence or a selector, remembering or reactive. */
public final class Chain extends Node {
  private final Status decisive;
  private final Status exhausted;
  private final boolean reactive;
  private final Slot cursor;

  /** Each child's entry test, which settles most children without a call. */
  private final BitTest[] entries;

  /** The children that succeed once their entry tests have passed, as bits. */
  private final long mereTests;

  /** The decisive status is the one that ends the chain early. */
  public Chain(Site site, Status decisive, boolean reactive) {
    super(site);
    this.decisive = decisive;
    this.exhausted = decisive == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
    this.reactive = reactive;
    this.cursor = site.count("child", children.length - 1);
    this.entries = Arrays.stream(children).map(Node::entry).toArray(BitTest[]::new);
    this.mereTests =
        IntStream.range(0, children.length)
            .filter(i -> children[i] instanceof Checking && entries[i].mask() != 0)
            .mapToLong(i -> 1L << i)
            .sum();
  }

  @Override
  BitTest entry() {
    return decisive == Status.FAILURE ? entries[0] : BitTest.NONE;
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    int running = cursor.index(actor.words);
    boolean resumes = running > 0 && (!reactive || children[running].holdsOff(actor));
    int opaqueAtStart = stage.opaqueTicks;
    for (int i = resumes ? running : 0; i < children.length; i++) {
      boolean opaqueBefore = stage.opaqueTicks != opaqueAtStart;
      Status status = runChild(actor, i, running);
      if (status == exhausted) {
        continue;
      }
      if (running > i) {
        children[running].cancel(actor);
      }
      if (status == decisive) {
        cursor.clear(actor.words);
        return status;
      }
      // Declared conditions wake the tree by their keys; anything else has to be asked again.
      stage.polls |= reactive && opaqueBefore;
      if (running != i) {
        cursor.set(actor.words, i);
      }
      return status;
    }
    cursor.clear(actor.words);
    return exhausted;
  }

  private Status runChild(Actor actor, int child, int running) {
    Stage stage = actor.stage;
    if (child != running && !stage.halted) {
      if (!entries[child].passes(actor.words)) {
        return Status.FAILURE;
      }
      if ((mereTests & (1L << child)) != 0 && stage.reason == null) {
        return Status.SUCCESS;
      }
    }
    return children[child].run(actor);
  }

  @Override
  void stop(Actor actor) {
    cursor.clear(actor.words);
  }
}
