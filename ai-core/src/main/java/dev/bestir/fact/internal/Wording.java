package dev.bestir.fact.internal;

/** What is said of a fact or a condition when it holds, and when it doesn't. */
public record Wording(String whenTrue, String whenFalse) {
  private static final int LONGEST = 200;

  public Wording {
    check(whenTrue);
    check(whenFalse);
  }

  static String check(String words) {
    if (words.isBlank()
        || words.length() > LONGEST
        || words.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("A wording is 1 to " + LONGEST + " printable characters");
    }
    return words;
  }

  String of(boolean holds) {
    return holds ? whenTrue : whenFalse;
  }
}
