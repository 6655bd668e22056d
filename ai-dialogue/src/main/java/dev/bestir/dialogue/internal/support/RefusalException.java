package dev.bestir.dialogue.internal.support;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.text.PlainText;

/** Says why a request goes no further, in a sentence for both the player and the model. */
public final class RefusalException extends Exception {
  private static final long serialVersionUID = 1L;

  public RefusalException(String reason) {
    super(PlainText.clean(reason), null, false, false);
  }

  public String reason() {
    return requireNonNull(getMessage());
  }
}
