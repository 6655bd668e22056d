package dev.bestir.fact.internal;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rule for every declared name, and the "did you mean" that follows a wrong one. */
public final class Names {
  private static final Pattern VALID = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_-]{0,99}");
  private static final int LONGEST_COMPARED = 200;

  private Names() {}

  public static String check(String kind, String name) {
    if (!VALID.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "A %s's name is up to 100 letters, digits, '_' and '-', not '%s'".formatted(kind, name));
    }
    return name;
  }

  /** Returns the form in which names are compared: the same for any letter case and locale. */
  public static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** Returns "Sleep" for "creatures:Sleep". */
  public static String unqualified(String name) {
    return name.substring(name.indexOf(':') + 1);
  }

  /** Returns "; did you mean 'x'?" for the nearest plausible candidate, or else nothing. */
  public static String suggestion(String wrong, Collection<String> candidates) {
    if (wrong.length() > LONGEST_COMPARED) {
      return "";
    }
    String typed = wrong.toLowerCase(Locale.ROOT);
    int best = Math.max(2, typed.length() / 3) + 1;
    String suggestion = "";
    for (String candidate : candidates) {
      int distance = editDistance(typed, candidate.toLowerCase(Locale.ROOT));
      if (distance < best) {
        best = distance;
        suggestion = "; did you mean '" + candidate + "'?";
      }
    }
    return suggestion;
  }

  private static int editDistance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }

  /** Returns "creatures" for "creatures:Sleep". */
  public static String domainOf(String qualified) {
    return qualified.substring(0, Math.max(0, qualified.indexOf(':')));
  }
}
