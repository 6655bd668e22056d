package dev.bestir.dialogue.internal.model;

import dev.bestir.dialogue.internal.text.PlainText;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Words a failed call for the log: the provider's own message, on one line, without any key. */
public final class FailureText {
  private static final int LONGEST = 500;
  private static final int LONGEST_SEARCHED = 10_000;
  private static final int DEEPEST_CAUSE = 8;
  private static final String HIDDEN = "[hidden]";

  /** What follows "Bearer" or "API key provided:", and anything with a key's prefix or length. */
  private static final Pattern KEY =
      Pattern.compile(
          "(?i)(bearer\\s+|(?:key|secret|password|authorization|(?<![a-z_])token)(?: \\w+){0,3}\\\\?[\"']?\\s*[:=]\\s*\\\\?[\"']?(?:(?:bearer|basic)\\s+)?|://[^/@\\s:]{1,99}:(?=\\S{1,999}@))[^\\s\"',@]+"
              + "|\\b(?:(?:sk|gsk|xai|pplx|hf)[-_]|AIza)[\\w*.-]{4,}|(?<![\\w-])[\\w-]*?(?:[a-z0-9]{24}|\\*{3})[\\w*-]*");

  private FailureText() {}

  public static String of(Throwable failure, List<String> secrets) {
    Throwable told = failure;
    for (int depth = 0;
        depth < DEEPEST_CAUSE && told.getMessage() == null && told.getCause() != null;
        depth++) {
      told = told.getCause();
    }
    String message = Objects.requireNonNullElse(told.getMessage(), "");
    for (String secret : secrets) {
      message = message.replace(secret, HIDDEN);
    }
    message = KEY.matcher(PlainText.clean(message, LONGEST_SEARCHED)).replaceAll("$1" + HIDDEN);
    return PlainText.clean(
        failure.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message), LONGEST);
  }
}
