package dev.bestir.dialogue.internal.text;

import java.util.regex.Pattern;

/** Makes untrusted text safe to store and show: one line, printable, and of bounded length. */
public final class PlainText {
  public static final int LONGEST_LINE = 280;
  private static final int LONGEST_NAME = 60;

  /**
   * Controls, line breaks, and the invisible characters that reorder or hide text. The two
   * zero-width joiners stay, because some scripts need them to spell words.
   */
  private static final Pattern BLANKS =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}&&[^\\u200C\\u200D]]+");

  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z]\\w{0,39}");

  private PlainText() {}

  public static String clean(String text) {
    return clean(text, LONGEST_LINE);
  }

  public static String cleanName(String text) {
    return clean(text, LONGEST_NAME);
  }

  /** Returns one line of printable characters, cut to the length. */
  public static String clean(String text, int longest) {
    String plain = (isCleanAscii(text) ? text : BLANKS.matcher(text).replaceAll(" ")).strip();
    if (plain.length() <= longest) {
      return plain;
    }
    int end = longest - 3;
    return plain.substring(0, Character.isLowSurrogate(plain.charAt(end)) ? end - 1 : end) + "...";
  }

  /** Spares most names the pattern, since hundreds are cleaned for each line. */
  private static boolean isCleanAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return !text.contains("  ");
  }

  public static String requireIdentifier(String kind, String name) {
    if (!IDENTIFIER.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "The "
              + kind
              + " name '"
              + name
              + "' must be a letter and then up to 39 letters, digits and underscores");
    }
    return name;
  }
}
