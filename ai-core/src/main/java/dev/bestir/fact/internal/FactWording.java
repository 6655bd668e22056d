package dev.bestir.fact.internal;

/**
 * What is said of a fact or a condition when it holds, and when it doesn't. The first is "" if it
 * goes without saying.
 */
public record FactWording(String whenTrue, String whenFalse) {
  private static final int LONGEST = 200;

  public FactWording {
    if (!whenTrue.isEmpty()) {
      check(whenTrue);
    }
    check(whenFalse);
  }

  private static void check(String words) {
    if (words.isBlank()
        || words.length() > LONGEST
        || words.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException("A wording is 1 to " + LONGEST + " printable characters");
    }
  }

  String of(boolean holds) {
    return holds ? whenTrue : whenFalse;
  }
}
