package dev.bestir.profile.internal;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads single values. Each method returns null after it has reported a fault. */
public record ScalarReader(ProfileFaults faults) {
  private static final int LONGEST_NUMBER = 100;
  public static final Pattern NUMBER =
      Pattern.compile("[+-]?([0-9]+(_[0-9]+)*(\\.[0-9]*)?|\\.[0-9]+)([eE][+-]?[0-9]+)?");
  private static final Pattern WITH_COMMA = Pattern.compile("[+-]?[0-9.]*,[0-9.,]+");
  public static final Set<String> YES = Set.of("true", "yes", "on", "y", "1");
  public static final Set<String> NO = Set.of("false", "no", "off", "n", "0");

  @Nullable Double number(YamlNode node, String label, double min, double max) {
    Double value = parse(node, label, "a number");
    if (value != null && (value < min || value > max)) {
      faults.mustBe(node, label, range(min, max, -Double.MAX_VALUE, Double.MAX_VALUE));
      return null;
    }
    return value;
  }

  @Nullable Integer whole(YamlNode node, String label, int min, int max) {
    Double value = parse(node, label, "a whole number");
    if (value == null) {
      return null;
    }
    if (value != Math.rint(value)) {
      faults.mustBe(node, label, "a whole number");
      return null;
    }
    if (value < min || value > max) {
      // An end that the domain left open is only worth naming to the one who passed it.
      double lowest = value < min ? Double.NEGATIVE_INFINITY : -Integer.MAX_VALUE;
      double highest = value > max ? Double.POSITIVE_INFINITY : Integer.MAX_VALUE;
      faults.mustBe(node, label, range(min, max, lowest, highest));
      return null;
    }
    return value.intValue();
  }

  @Nullable Boolean flag(YamlNode node, String label) {
    String word = UserText.fold(word(node));
    if (YES.contains(word) || NO.contains(word)) {
      return YES.contains(word);
    }
    faults.mustBe(node, label, "true or false");
    return null;
  }

  @Nullable String text(YamlNode node, String label) {
    if (node instanceof YamlNode.Scalar scalar) {
      return scalar.text();
    }
    faults.mustBe(node, label, "text");
    return null;
  }

  /** Returns the index of the name that was written. */
  @Nullable Integer choice(YamlNode node, String label, List<String> names) {
    String word = word(node);
    List<String> folded = names.stream().map(UserText::fold).toList();
    int index = names.contains(word) ? names.indexOf(word) : folded.indexOf(UserText.fold(word));
    if (index >= 0) {
      return index;
    }
    faults.add(
        node.at(),
        "%s must be one of %s, not %s%s"
            .formatted(
                label,
                String.join(", ", folded),
                node.describe(),
                word.isEmpty() ? "" : faults.suggestion(word, folded)));
    return null;
  }

  private @Nullable Double parse(YamlNode node, String label, String expected) {
    String word = word(node);
    if (word.length() <= LONGEST_NUMBER && NUMBER.matcher(word).matches()) {
      double value = Double.parseDouble(word.replace("_", "")) + 0.0; // No negative zero.
      if (Double.isFinite(value)) {
        return value;
      }
      faults.mustBe(node, label, "a finite number");
    } else if (word.length() <= LONGEST_NUMBER && WITH_COMMA.matcher(word).matches()) {
      faults.add(
          node.at(),
          "%s has a comma in %s; write decimals with a point, and thousands with no separator"
              .formatted(label, node.describe()));
    } else {
      faults.mustBe(node, label, expected);
    }
    return null;
  }

  private static String word(YamlNode node) {
    return node instanceof YamlNode.Scalar scalar ? UserText.strip(scalar.text()) : "";
  }

  private static String range(double min, double max, double lowest, double highest) {
    if (max >= highest) {
      return "at least " + UserText.number(min);
    }
    return min <= lowest
        ? "at most " + UserText.number(max)
        : "from " + UserText.number(min) + " to " + UserText.number(max);
  }
}
