package dev.bestir.profile.internal.schema;

import dev.bestir.fact.internal.Names;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Regular expressions for the ways in which the loader lets a name be written. They keep to the
 * syntax that Java and JavaScript share, which has no flag for letter case and no Unicode classes.
 */
final class NamePatterns {
  /** The white space that the loader strips from a value. */
  private static final String SPACE =
      "[\\s\\x1c-\\x1f\\xa0\\u1680\\u2000-\\u200b\\u2028\\u2029\\u202f\\u205f\\u3000]*";

  /** An identifier. Which characters beyond ASCII are letters is left to the loader. */
  static final String IDENTIFIER = "(?:\\w|[^\\x00-\\x7f])(?:[\\w.:/-]|[^\\x00-\\x7f])*";

  private NamePatterns() {}

  /** Matches a name in any letter case, with its accents composed or not. */
  static String anyCase(String name) {
    return Names.fold(name)
        .codePoints()
        .mapToObj(Character::toString)
        .map(NamePatterns::letter)
        .collect(Collectors.joining());
  }

  /** Matches any of the names, in any letter case. */
  static String anyOf(Collection<String> names) {
    return names.stream()
        .map(NamePatterns::anyCase)
        .distinct()
        .sorted()
        .collect(Collectors.joining("|", "(?:", ")"));
  }

  /** Matches a whole value, with any white space around it. */
  static String padded(String pattern) {
    return "^" + SPACE + "(?:" + pattern + ")" + SPACE + "$";
  }

  private static String letter(String lower) {
    String upper = lower.toUpperCase(Locale.ROOT);
    if (lower.charAt(0) <= '~') {
      return upper.equals(lower) ? lower : "[" + lower + upper + "]";
    }
    return Stream.of(lower, upper)
        .flatMap(form -> Stream.of(form, Normalizer.normalize(form, Normalizer.Form.NFD)))
        .distinct()
        .collect(Collectors.joining("|", "(?:", ")"));
  }
}
