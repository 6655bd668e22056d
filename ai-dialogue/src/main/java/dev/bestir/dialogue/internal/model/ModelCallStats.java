package dev.bestir.dialogue.internal.model;

import dev.bestir.dialogue.Dialogue;

/** Counts what became of the calls to the model. It belongs to the engine's thread. */
public final class ModelCallStats {
  private long started;
  private long failed;
  private long timedOut;
  private long unreadable;
  private long refused;
  private long dropped;
  private long rateLimited;

  public record Counts(
      long calls,
      long failed,
      long timedOut,
      long unreadable,
      long refused,
      long dropped,
      long rateLimited)
      implements Dialogue.ModelStats {}

  void countStarted() {
    started++;
  }

  public void countFailed() {
    failed++;
  }

  public void countTimedOut() {
    timedOut++;
  }

  public void countUnreadable() {
    unreadable++;
  }

  public void countRefused() {
    refused++;
  }

  public void countDropped() {
    dropped++;
  }

  public void countRateLimited() {
    rateLimited++;
  }

  public Dialogue.ModelStats snapshot() {
    return new Counts(started, failed, timedOut, unreadable, refused, dropped, rateLimited);
  }
}
