package dev.bestir.inspector;

/** A request that won't be carried out, with its HTTP status and a sentence for the page. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final int status;

  Refusal(int status, String why) {
    super(why, null, false, false);
    this.status = status;
  }

  static Refusal stalled() {
    return new Refusal(503, "The host is neither ticking nor draining this engine");
  }
}
