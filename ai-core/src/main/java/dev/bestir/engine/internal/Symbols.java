package dev.bestir.engine.internal;

import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The names that slots refer to by number, each as "kind name". The catalog's come first and are
 * the same in every engine; reasons follow, in the order in which this engine met them.
 */
final class Symbols {
  static final String REASON = "reason ";
  private static final int MOST = 60_000;

  private final List<String> declared;
  private final List<Reason> reasons = new ArrayList<>();
  private final Map<Reason, Integer> numbers = new HashMap<>();

  Symbols(List<String> declared) {
    this.declared = declared;
  }

  int of(Reason reason) {
    Integer number = numbers.get(reason);
    if (number == null) {
      if (size() >= MOST && !reason.equals(Reason.FAILED)) {
        return of(Reason.FAILED);
      }
      number = size();
      reasons.add(reason);
      numbers.put(reason, number);
    }
    return number;
  }

  Reason reason(long symbol) {
    return reasons.get((int) symbol - declared.size());
  }

  String name(long symbol) {
    return symbol < declared.size() ? declared.get((int) symbol) : REASON + reason(symbol);
  }

  /** Returns a name without its kind. */
  String bare(long symbol) {
    String name = name(symbol);
    return name.substring(name.indexOf(' ') + 1);
  }

  int size() {
    return declared.size() + reasons.size();
  }
}
