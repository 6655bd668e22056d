package dev.bestir.engine.internal.model;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The names that slots refer to by number, each as "kind name". The catalog's come first and are
 * the same in every engine; reasons follow, in the order in which this engine met them.
 */
public final class SymbolTable {
  private static final String REASON = SymbolKind.REASON.prefix;
  private static final int MOST = 60_000;

  private final List<String> declared;
  private final Map<String, Integer> byName = new HashMap<>();
  private final List<Reason> reasons = new ArrayList<>();
  private final Map<Reason, Integer> numbers = new HashMap<>();

  public SymbolTable(List<String> declared) {
    this.declared = declared;
  }

  public int of(Reason reason) {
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

  /** Returns the symbol for a saved name, which may have moved to another domain, or unknown. */
  public long find(String name) {
    if (name.startsWith(REASON)) {
      try {
        return of(Reason.of(name.substring(REASON.length())));
      } catch (IllegalArgumentException notAReason) {
        return Raw.UNKNOWN;
      }
    }
    if (byName.isEmpty()) {
      IntStream.range(0, declared.size()).forEach(i -> byName.put(declared.get(i), i));
      SavedNames.byBareName(declared).forEach((bare, full) -> byName.put(bare, byName.get(full)));
    }
    Integer number = byName.getOrDefault(name, byName.get(SavedNames.bare(name)));
    return number == null ? Raw.UNKNOWN : number;
  }

  /** Forgets the reasons that were met since it had this size. */
  public void truncate(int size) {
    while (size() > size) {
      numbers.remove(reasons.remove(reasons.size() - 1));
    }
  }

  public boolean isReason(long symbol) {
    return symbol >= declared.size();
  }

  public Reason reason(long symbol) {
    return reasons.get((int) symbol - declared.size());
  }

  public String name(long symbol) {
    return symbol < declared.size() ? declared.get((int) symbol) : REASON + reason(symbol);
  }

  /** Returns a name without its kind. */
  public String nameWithoutKind(long symbol) {
    String name = name(symbol);
    return name.substring(name.indexOf(' ') + 1);
  }

  public int size() {
    return declared.size() + reasons.size();
  }
}
