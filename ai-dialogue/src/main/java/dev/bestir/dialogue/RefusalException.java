package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

/** Says why a request goes no further, in a sentence for both the player and the model. */
final class RefusalException extends Exception {
  private static final long serialVersionUID = 1L;

  RefusalException(String reason) {
    super(PlainText.clean(reason), null, false, false);
  }

  String reason() {
    return requireNonNull(getMessage());
  }
}
