package dev.bestir.tree.internal;

import dev.bestir.tree.Status;

/** A sequence or a selector, remembering or reactive. */
public final class Chain extends Node {
  private final Status decisive;
  private final Status exhausted;
  private final boolean reactive;
  private final Slot cursor;

  /** The decisive status is the one that ends the chain early. */
  public Chain(Site site, Status decisive, boolean reactive) {
    super(site);
    this.decisive = decisive;
    this.exhausted = decisive == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
    this.reactive = reactive;
    this.cursor = site.count("child", children.length - 1);
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    int running = cursor.index(actor.words);
    boolean resumes = running > 0 && (!reactive || children[running].holdsOff(actor));
    int opaqueAtStart = stage.opaqueTicks;
    for (int i = resumes ? running : 0; i < children.length; i++) {
      boolean opaqueBefore = stage.opaqueTicks != opaqueAtStart;
      Status status = children[i].run(actor);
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

  @Override
  void stop(Actor actor) {
    cursor.clear(actor.words);
  }
}
