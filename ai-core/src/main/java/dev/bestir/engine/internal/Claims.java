package dev.bestir.engine.internal;

import dev.bestir.domain.Claim;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.CellDef;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each agent's claims are rows in its record; the totals here follow from those. */
final class Claims {
  static final Cell.OfLong KIND = CellDef.ofSymbol("kind");
  static final Cell.OfLong RESOURCE = Cell.ofLong("resource");

  /** The resource again if it is an entity, where it is emptied and mapped as entities are. */
  static final Cell.OfLong ENTITY = Cell.ofEntity("entity");

  static final Cell.OfBool IS_ENTITY = Cell.ofBool("is_entity");
  static final Cell.OfInt AMOUNT = Cell.ofInt("amount");
  static final Cell.OfEnum<Claim.Span> SPAN = Cell.ofEnum("span", Claim.Span.class);
  static final Table HELD =
      Table.of("claims", 32, KIND, RESOURCE, ENTITY, IS_ENTITY, AMOUNT, SPAN).perAgent();

  private final Realm realm;
  private final LongIntMap symbols;

  /** By the kind's symbol; those come first among the symbols. */
  private final LongIntMap[] totals;

  /** The kinds whose resources are entities. */
  private final BitSet ofEntities = new BitSet();

  Claims(Realm realm, Foundation foundation) {
    this.realm = realm;
    this.symbols = foundation.claimSymbols;
    this.totals =
        Stream.generate(() -> new LongIntMap(64)).limit(symbols.size()).toArray(LongIntMap[]::new);
  }

  int total(long kind, long resource) {
    return Math.max(0, totals[symbol(kind)].get(resource));
  }

  int held(Mind mind, long kind, long resource) {
    int row = row(mind, symbol(kind), resource);
    return row < 0 ? 0 : HELD.get(mind, row, AMOUNT);
  }

  void take(Mind mind, long kind, long resource, boolean isEntity, int amount, Claim.Span span) {
    if (!mind.hasPlan()) {
      throw new IllegalStateException("Only an agent that is running a plan can claim");
    }
    int symbol = symbol(kind);
    int row = row(mind, symbol, resource);
    row = row < 0 ? HELD.add(mind) : row;
    if (row < 0) {
      throw new IllegalStateException("An agent holds at most " + HELD.capacity() + " claims");
    }
    ofEntities.set(symbol, isEntity);
    adjust(symbol, resource, amount - HELD.get(mind, row, AMOUNT));
    HELD.set(mind, row, KIND, symbol);
    HELD.set(mind, row, RESOURCE, resource);
    HELD.set(mind, row, ENTITY, isEntity ? resource : Key.NONE);
    HELD.set(mind, row, IS_ENTITY, isEntity);
    HELD.set(mind, row, AMOUNT, amount);
    if (span.compareTo(HELD.get(mind, row, SPAN)) > 0) {
      HELD.set(mind, row, SPAN, span);
    }
  }

  void release(Mind mind, long kind, long resource) {
    int row = row(mind, symbol(kind), resource);
    if (row >= 0) {
      release(mind, row);
    }
  }

  /** Releases the claims that last no longer than the span. */
  void release(Mind mind, Claim.Span span) {
    for (int row = HELD.size(mind) - 1; row >= 0; row--) {
      if (HELD.get(mind, row, SPAN).compareTo(span) <= 0) {
        release(mind, row);
      }
    }
  }

  private void release(Mind mind, int row) {
    count(mind, row, -1);
    HELD.remove(mind, row);
  }

  /** Frees the id for its next owner at once. The holders' rows are void, and are dropped later. */
  void gone(long entity) {
    for (int kind = ofEntities.nextSetBit(0); kind >= 0; kind = ofEntities.nextSetBit(kind + 1)) {
      totals[kind].remove(entity);
    }
  }

  private static boolean isVoid(Mind mind, int row) {
    return HELD.get(mind, row, IS_ENTITY) && HELD.get(mind, row, ENTITY) == Key.NONE;
  }

  private void count(Mind mind, int row, int sign) {
    if (!isVoid(mind, row)) {
      int kind = (int) HELD.get(mind, row, KIND);
      ofEntities.set(kind, HELD.get(mind, row, IS_ENTITY));
      adjust(kind, HELD.get(mind, row, RESOURCE), sign * HELD.get(mind, row, AMOUNT));
    }
  }

  void releaseGone(Mind mind) {
    for (int row = HELD.size(mind) - 1; row >= 0; row--) {
      if (isVoid(mind, row)) {
        release(mind, row);
      }
    }
  }

  /** Adds what an agent's record holds to the totals. */
  void enter(Mind mind) {
    for (int row = 0; row < HELD.size(mind); row++) {
      count(mind, row, 1);
    }
  }

  /** Returns the first few other agents that hold the resource. It looks at every agent. */
  List<Long> holders(Mind asker, Claim kind, long resource) {
    return IntStream.range(0, realm.roster.end())
        .mapToObj(realm.roster::orNull)
        .filter(
            mind ->
                mind != null
                    && mind != asker
                    && kind.held(realm.graves.cleared(mind), resource) > 0)
        .map(mind -> mind.entity)
        .limit(5)
        .toList();
  }

  private void adjust(int symbol, long resource, int change) {
    LongIntMap ofKind = totals[symbol];
    int total = Math.max(0, ofKind.get(resource)) + change;
    if (total > 0) {
      ofKind.put(resource, total);
    } else {
      ofKind.remove(resource);
    }
  }

  private int symbol(long kind) {
    int symbol = symbols.get(kind);
    if (symbol < 0) {
      throw new IllegalStateException(
          "No domain declares this kind of claim: name it in an action, or in claims(...)");
    }
    return symbol;
  }

  private static int row(Mind mind, int symbol, long resource) {
    for (int row = mind.has(HELD) ? HELD.size(mind) - 1 : -1; row >= 0; row--) {
      if (HELD.get(mind, row, KIND) == symbol
          && HELD.get(mind, row, RESOURCE) == resource
          && !isVoid(mind, row)) {
        return row;
      }
    }
    return -1;
  }
}
