package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

/** Why a request goes no further, in words for both the player and the model. */
final class RefusalException extends Exception {
  private static final long serialVersionUID = 1L;

  RefusalException(String words) {
    super(PlainText.clean(words), null, false, false);
  }

  String words() {
    return requireNonNull(getMessage());
  }
}
