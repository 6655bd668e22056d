package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns what was said for an argument into a name that the actor knows, and later into a value. */
final class ArgumentResolver {
  private static final int CHOICES_OFFERED = 4;

  private ArgumentResolver() {}

  /**
   * Returns the known name that best fits what was said, or a number's digits. If none or several
   * fit, the refusal asks the player back, and their answer arrives as the hint.
   */
  static String resolve(ArgumentSpec argument, String said, String hint, Request parties)
      throws RefusalException {
    TopicSpec topic = argument.topic();
    if (topic == null) {
      return Long.toString(clamp(argument, said.isEmpty() ? hint : said));
    }
    List<KnownName> known = topic.knownTo(parties);
    List<KnownName> found = NameMatcher.closest(said, known);
    if (found.size() != 1 && !hint.isEmpty()) {
      List<KnownName> hinted =
          NameMatcher.closest(
              hint.replaceFirst("(?i) one\\W*$", ""), found.isEmpty() ? known : found);
      found = hinted.isEmpty() ? found : hinted;
    }
    if (found.size() == 1) {
      return found.get(0).name();
    }
    List<String> names =
        found.stream().map(KnownName::name).distinct().limit(CHOICES_OFFERED).toList();
    throw new RefusalException(
        switch (names.size()) {
          case 0 ->
              (said.isEmpty() ? "" : "I don't know of '" + said + "'. " + someOf(known))
                  + "Which "
                  + topic.noun()
                  + " do you mean?";
          case 1 -> "I know more than one " + names.get(0) + ", and can't tell which you mean.";
          default -> "Do you mean " + Phrasing.either(names) + "?";
        });
  }

  /** Returns the thing with exactly this name, which {@link #resolve} gave earlier. */
  static KnownName lookUp(ArgumentSpec argument, String name, Request request)
      throws RefusalException {
    TopicSpec topic = argument.topic();
    if (topic == null) {
      long number = clamp(argument, name);
      return new KnownName(Long.toString(number), number);
    }
    List<KnownName> found =
        topic.knownTo(request).stream().filter(known -> known.name().equals(name)).toList();
    if (found.size() != 1) {
      throw new RefusalException("I've lost track of " + name + ".");
    }
    return found.get(0);
  }

  private static long clamp(ArgumentSpec argument, String said) throws RefusalException {
    List<String> tokens = NameMatcher.withoutArticle(Tokenizer.wordTokens(said));
    NumberWords.Numeral numeral = NumberWords.read(tokens, 0);
    String digits =
        numeral == null || numeral.length() < tokens.size() || numeral.digits().isEmpty()
            ? null
            : numeral.digits();
    double number;
    try {
      number = Double.parseDouble(digits == null ? said : digits);
    } catch (NumberFormatException notANumber) {
      number = Double.NaN;
    }
    if (Double.isNaN(number)) {
      throw new RefusalException(
          "I didn't catch the " + Phrasing.spoken(argument.name()) + ". What number do you mean?");
    }
    return Math.max(argument.least(), Math.min(argument.most(), Math.round(number)));
  }

  /** Suggests a few things that would do, each by its first name. */
  private static String someOf(List<KnownName> known) {
    Set<Long> values = new HashSet<>();
    List<String> names =
        known.stream()
            .filter(each -> !each.name().equals(TopicSpec.ASKER_NAME) && values.add(each.value()))
            .map(KnownName::name)
            .limit(CHOICES_OFFERED)
            .toList();
    return names.isEmpty() ? "" : "I do know of " + Phrasing.all(names) + ". ";
  }
}
