package dev.bestir.dialogue;

/** Counts what became of the calls to the model. It belongs to the engine's thread. */
final class ModelCallStats {
  private long started;
  private long failed;
  private long timedOut;
  private long unreadable;
  private long refused;
  private long dropped;
  private long rateLimited;

  record Counts(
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

  void countFailed() {
    failed++;
  }

  void countTimedOut() {
    timedOut++;
  }

  void countUnreadable() {
    unreadable++;
  }

  void countRefused() {
    refused++;
  }

  void countDropped() {
    dropped++;
  }

  void countRateLimited() {
    rateLimited++;
  }

  Dialogue.ModelStats snapshot() {
    return new Counts(started, failed, timedOut, unreadable, refused, dropped, rateLimited);
  }
}
