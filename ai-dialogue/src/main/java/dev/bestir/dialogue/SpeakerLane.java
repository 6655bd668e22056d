package dev.bestir.dialogue;

import java.util.ArrayDeque;

/**
 * One speaker's queued lines, and the state that paces them. The {@link SpeechQueue}'s lock guards
 * the lines, the times belong to the engine's thread, and any thread may read the flags.
 */
final class SpeakerLane {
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

  long speaker() {
    return speaker;
  }

  /** Returns when the pause after the speaker's last line ends. */
  long readyAt() {
    return readyAt;
  }

  void setReadyAt(long readyAt) {
    this.readyAt = readyAt;
  }

  /** Returns when the speaker's allowance of calls to the model is full again. */
  long rateRecoversAt() {
    return rateRecoversAt;
  }

  void setRateRecoversAt(long rateRecoversAt) {
    this.rateRecoversAt = rateRecoversAt;
  }

  /** Returns whether the model is working on one of the speaker's lines. */
  boolean isAwaitingModel() {
    return awaitingModel;
  }

  void setAwaitingModel(boolean awaitingModel) {
    this.awaitingModel = awaitingModel;
  }

  /** Returns whether a thread is in a call for this speaker, even one that was given up on. */
  boolean isInCall() {
    return inCall;
  }

  void setInCall(boolean inCall) {
    this.inCall = inCall;
  }

  /** Returns whether a line has been taken off the lane, and not yet dealt with. */
  boolean isDelivering() {
    return delivering;
  }

  void setDelivering(boolean delivering) {
    this.delivering = delivering;
  }
}
