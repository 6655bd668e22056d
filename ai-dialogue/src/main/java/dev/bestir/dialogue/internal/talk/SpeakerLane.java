package dev.bestir.dialogue.internal.talk;

import java.util.ArrayDeque;

/**
 * One speaker's queued lines, and the state that paces them. The {@link SpeechQueue}'s lock guards
 * the lines, the times belong to the engine's thread, and any thread may read the flags.
 */
public final class SpeakerLane {
  final ArrayDeque<SpeechLine> lines = new ArrayDeque<>();
  private final long speaker;
  private long readyAt;
  private long rateRecoversAt;
  private volatile boolean awaitingModel;
  private volatile boolean inCall;
  private volatile boolean delivering;

  SpeakerLane(long speaker) {
    this.speaker = speaker;
  }

  public long speaker() {
    return speaker;
  }

  /** Returns when the pause after the speaker's last line ends. */
  public long readyAt() {
    return readyAt;
  }

  public void setReadyAt(long readyAt) {
    this.readyAt = readyAt;
  }

  /** Returns when the speaker's allowance of calls to the model is full again. */
  public long rateRecoversAt() {
    return rateRecoversAt;
  }

  public void setRateRecoversAt(long rateRecoversAt) {
    this.rateRecoversAt = rateRecoversAt;
  }

  /** Returns whether the model is working on one of the speaker's lines. */
  public boolean isAwaitingModel() {
    return awaitingModel;
  }

  public void setAwaitingModel(boolean awaitingModel) {
    this.awaitingModel = awaitingModel;
  }

  /** Returns whether a thread is in a call for this speaker, even one that was given up on. */
  public boolean isInCall() {
    return inCall;
  }

  public void setInCall(boolean inCall) {
    this.inCall = inCall;
  }

  /** Returns whether a line has been taken off the lane, and not yet dealt with. */
  boolean isDelivering() {
    return delivering;
  }

  public void setDelivering(boolean delivering) {
    this.delivering = delivering;
  }
}
