package dev.bestir.sandbox.planning;

import dev.bestir.sandbox.LineReader;
import dev.bestir.sandbox.UnusableInputException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The items that a book mentions, to catch one that is misspelt. */
final class KnownGoods {
  private static final int LONGEST_COMPARED = 100;

  private final Set<String> items = new LinkedHashSet<>();

  KnownGoods(RecipeBook book) {
    for (RecipeBook.Recipe recipe : book.recipes()) {
      items.addAll(recipe.needs().keySet());
      items.addAll(recipe.makes().keySet());
    }
  }

  /** Refuses the first of an option's items that no recipe mentions. */
  void check(String option, Collection<String> named) {
    for (String item : named) {
      if (!items.contains(item)) {
        throw new UnusableInputException(
            option + ": no recipe mentions " + LineReader.quote(item) + suggestion(item));
      }
    }
  }

  private String suggestion(String wrong) {
    if (wrong.length() > LONGEST_COMPARED) {
      return "";
    }
    String typed = wrong.toLowerCase(Locale.ROOT);
    int best = Math.max(2, typed.length() / 3) + 1;
    String suggestion = "";
    for (String item : items) {
      int edits = edits(typed, item.toLowerCase(Locale.ROOT));
      if (edits < best) {
        best = edits;
        suggestion = "; did you mean " + LineReader.quote(item) + "?";
      }
    }
    return suggestion;
  }

  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}
