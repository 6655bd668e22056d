package dev.bestir.inspector;

/** A request that won't be carried out, with its HTTP status and a sentence for the page. */
final class HttpStatusException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final int status;

  HttpStatusException(int status, String why) {
    super(why, null, false, false);
    this.status = status;
  }

  static HttpStatusException stalled() {
    return new HttpStatusException(503, "The host is neither ticking nor draining this engine");
  }
}
