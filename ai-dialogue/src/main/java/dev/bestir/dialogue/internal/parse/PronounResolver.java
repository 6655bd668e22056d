package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds what a clause leaves out in the rest of its line, as in "ten logs, bring them". */
final class PronounResolver {
  private static final Set<String> FOR_A_LOT = Tokenizer.setOf("it them em those");
  private static final Set<String> FOR_GOODS =
      Tokenizer.setOf("it them em those some one any me us");
  private static final Set<String> FOR_OTHERS =
      Tokenizer.setOf("it there he she him her they them me us way");
  private static final Set<String> FOR_A_PERSON = Tokenizer.setOf("him her");

  /** The clauses that have been read, the latest first, and then all the line's clauses. */
  private final List<List<String>> clauses = new ArrayList<>();

  void startLine(List<List<String>> all) {
    clauses.clear();
    clauses.addAll(all);
  }

  void noteRead(List<String> clause) {
    clauses.add(0, clause);
  }

  /** Returns whether the clause has a word that may stand for the argument. */
  static boolean hasPronoun(List<String> clause, CapabilitySpec capability, ArgumentSpec argument) {

    return !Collections.disjoint(
        clause,
        !argument.required() ? FOR_A_PERSON : capability.takesNumber() ? FOR_GOODS : FOR_OTHERS);
  }

  /** Returns the first name that the finder sees in a clause, which it may write on, or null. */
  @Nullable String name(Function<List<String>, @Nullable String> finder) {
    for (List<String> clause : clauses) {
      String name =
          finder.apply(
              new ArrayList<>(
                  clause.stream().map(word -> FillerWords.isFiller(word) ? "" : word).toList()));
      if (name != null) {
        return name;
      }
    }
    return null;
  }

  /** Returns the amount that went with the name, if the clause has a word such as "them". */
  @Nullable String amount(List<String> clause, String name) {
    for (List<String> other :
        Collections.disjoint(clause, FOR_A_LOT) ? List.<List<String>>of() : clauses) {
      int at = Collections.indexOfSubList(other, Tokenizer.wordTokens(name));
      List<String> before = other.subList(0, Math.max(at, 0));
      String amount = AmountReader.take(new ArrayList<>(before), before, false);
      if (amount != null) {
        return amount;
      }
    }
    return null;
  }
}
