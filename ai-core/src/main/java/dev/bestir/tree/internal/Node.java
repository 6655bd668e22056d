package dev.bestir.tree.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Status;
import java.util.Arrays;

/** A compiled node. It holds no agent's state, only the slots where that state is. */
public abstract class Node {
  public final int depth;
  public final String label;
  final int index;
  final int end;
  final Node[] children;
  private final boolean mayShield;

  Node(Site site) {
    this.index = site.index;
    this.end = site.end;
    this.depth = site.depth;
    this.label = site.label;
    this.children = site.children;
    this.mayShield =
        Arrays.stream(children).anyMatch(child -> child.mayShield || child instanceof Shield);
  }

  abstract Status tick(Actor actor);

  /** Returns a test without which this node, unless it is running, fails and does nothing else. */
  BitTest entry() {
    return BitTest.NONE;
  }

  /** Empties this node's own slots, as part of cancelling. Its children have been stopped. */
  void stop(Actor actor) {}

  public boolean isRunning(long[] words) {
    for (Node child : children) {
      if (child.isRunning(words)) {
        return true;
      }
    }
    return false;
  }

  /** Returns when a running leaf started, or {@link Raw#UNKNOWN}. */
  public long startedAt(long[] words) {
    return Raw.UNKNOWN;
  }

  /** Returns the time that a running node is waiting for, or {@link Raw#UNKNOWN}. */
  public long wakesAt(long[] words) {
    return Raw.UNKNOWN;
  }

  boolean isShielded(Actor actor) {
    if (mayShield) {
      for (Node child : children) {
        if (child.isShielded(actor)) {
          return true;
        }
      }
    }
    return false;
  }

  final Status run(Actor actor) {
    Stage stage = actor.stage;
    if (stage.halted) {
      return Status.RUNNING;
    }
    Status status = tick(actor);
    // A failure that was recovered from must not lend its name to a later one.
    if (stage.reason != null && status != Status.FAILURE) {
      stage.reason = null;
    }
    return status;
  }

  final void cancel(Actor actor) {
    requireNonNull(actor.program).cancel(actor, this);
  }

  /** Cancels this subtree, or returns false and asks for another tick if it is shielded. */
  final boolean interrupt(Actor actor) {
    if (holdsOff(actor)) {
      return false;
    }
    cancel(actor);
    return true;
  }

  final boolean holdsOff(Actor actor) {
    if (!isShielded(actor)) {
      return false;
    }
    actor.stage.heldOff = true;
    actor.stage.polls = true;
    return true;
  }
}
