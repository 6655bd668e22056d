package dev.bestir.profile.internal;

import dev.bestir.fact.internal.Names;
import java.math.BigDecimal;
import java.util.Objects;

/** How users' text is compared, and how it is shown in messages. */
final class UserText {
  private static final int LONGEST_QUOTED = 60;
  private static final int LONGEST_REASON = 200;

  private UserText() {}

  /** Returns the form in which names are compared: the same for any letter case and locale. */
  static String fold(String name) {
    return Names.fold(name);
  }

  static String quoted(String text) {
    return "'" + cut(text, LONGEST_QUOTED) + "'";
  }

  /** Returns the message of an exception, which may hold users' text. */
  static String reason(Exception cause) {
    return reason(Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getName()));
  }

  static String reason(String text) {
    return cut(text, LONGEST_REASON);
  }

  /** Spells out the characters that can't be seen, or that would act on a terminal or a log. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(c -> shown.append(isVisible(c) ? Character.toString(c) : "<U+%04X>".formatted(c)));
    return shown.toString();
  }

  /** Strips every kind of space, including the no-break ones that come with pasted text. */
  static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static String number(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  private static String cut(String text, int longest) {
    String shown = printable(text.substring(0, Math.min(text.length(), 2 * longest + 2)));
    return shown.codePointCount(0, shown.length()) <= longest
        ? shown
        : shown.substring(0, shown.offsetByCodePoints(0, longest)) + "...";
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200B';
  }

  private static boolean isVisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      case Character.SPACE_SEPARATOR -> c == ' ';
      default -> true;
    };
  }
}
