package dev.bestir.engine.internal.state;

import dev.bestir.domain.Claim;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who holds how much of each resource. Each agent's claims are rows in its record. The totals here
 * are derived from those, and aren't saved.
 */
public final class ClaimRegistry {
  public static final Cell.OfLong KIND = CellDef.ofSymbol("kind");
  public static final Cell.OfLong RESOURCE = Cell.ofLong("resource");

  /** The resource again if it is an entity, where it is emptied and mapped as entities are. */
  public static final Cell.OfLong ENTITY = Cell.ofEntity("entity");

  public static final Cell.OfBool IS_ENTITY = Cell.ofBool("is_entity");
  public static final Cell.OfInt AMOUNT = Cell.ofInt("amount");
  public static final Cell.OfEnum<Claim.Span> SPAN = Cell.ofEnum("span", Claim.Span.class);
  public static final Table HELD =
      Table.of("claims", 32, KIND, RESOURCE, ENTITY, IS_ENTITY, AMOUNT, SPAN).perAgent();

  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final LongIntMap symbols;

  /** By the kind's symbol; those come first among the symbols. */
  private final LongIntMap[] totals;

  /** The kinds whose resources are entities. */
  private final BitSet ofEntities = new BitSet();

  public ClaimRegistry(
      AgentRegistry registry, EntityTombstones tombstones, CompiledDomains compiled) {
    this.registry = registry;
    this.tombstones = tombstones;
    this.symbols = compiled.claimSymbols;
    this.totals =
        Stream.generate(() -> new LongIntMap(64)).limit(symbols.size()).toArray(LongIntMap[]::new);
  }

  int total(long kind, long resource) {
    return Math.max(0, totals[symbol(kind)].get(resource));
  }

  int held(AgentState agent, long kind, long resource) {
    int row = row(agent, symbol(kind), resource);
    return row < 0 ? 0 : HELD.get(agent, row, AMOUNT);
  }

  void take(
      AgentState agent, long kind, long resource, boolean isEntity, int amount, Claim.Span span) {
    if (!agent.hasPlan()) {
      throw new IllegalStateException("Only an agent that is running a plan can claim");
    }
    int symbol = symbol(kind);
    int row = row(agent, symbol, resource);
    row = row < 0 ? HELD.add(agent) : row;
    if (row < 0) {
      throw new IllegalStateException("An agent holds at most " + HELD.capacity() + " claims");
    }
    ofEntities.set(symbol, isEntity);
    adjust(symbol, resource, amount - HELD.get(agent, row, AMOUNT));
    HELD.set(agent, row, KIND, symbol);
    HELD.set(agent, row, RESOURCE, resource);
    HELD.set(agent, row, ENTITY, isEntity ? resource : Key.NONE);
    HELD.set(agent, row, IS_ENTITY, isEntity);
    HELD.set(agent, row, AMOUNT, amount);
    if (span.compareTo(HELD.get(agent, row, SPAN)) > 0) {
      HELD.set(agent, row, SPAN, span);
    }
  }

  void release(AgentState agent, long kind, long resource) {
    int row = row(agent, symbol(kind), resource);
    if (row >= 0) {
      release(agent, row);
    }
  }

  /** Releases the claims that last no longer than the span. */
  public void release(AgentState agent, Claim.Span span) {
    for (int row = HELD.size(agent) - 1; row >= 0; row--) {
      if (HELD.get(agent, row, SPAN).compareTo(span) <= 0) {
        release(agent, row);
      }
    }
  }

  private void release(AgentState agent, int row) {
    count(agent, row, -1);
    HELD.remove(agent, row);
  }

  /**
   * Frees the id for its next owner at once. The holders' rows no longer count, and are dropped
   * later.
   */
  public void entityGone(long entity) {
    for (int kind = ofEntities.nextSetBit(0); kind >= 0; kind = ofEntities.nextSetBit(kind + 1)) {
      totals[kind].remove(entity);
    }
  }

  private static boolean isOnGoneEntity(AgentState agent, int row) {
    return HELD.get(agent, row, IS_ENTITY) && HELD.get(agent, row, ENTITY) == Key.NONE;
  }

  private void count(AgentState agent, int row, int sign) {
    if (!isOnGoneEntity(agent, row)) {
      int kind = (int) HELD.get(agent, row, KIND);
      ofEntities.set(kind, HELD.get(agent, row, IS_ENTITY));
      adjust(kind, HELD.get(agent, row, RESOURCE), sign * HELD.get(agent, row, AMOUNT));
    }
  }

  public void releaseGone(AgentState agent) {
    for (int row = HELD.size(agent) - 1; row >= 0; row--) {
      if (isOnGoneEntity(agent, row)) {
        release(agent, row);
      }
    }
  }

  /** Adds what an agent's record holds to the totals. */
  public void addToTotals(AgentState agent) {
    for (int row = 0; row < HELD.size(agent); row++) {
      count(agent, row, 1);
    }
  }

  /** Returns the first few other agents that hold the resource. It looks at every agent. */
  public List<Long> holders(AgentState asker, Claim kind, long resource) {
    return IntStream.range(0, registry.end())
        .mapToObj(registry::orNull)
        .filter(
            agent ->
                agent != null
                    && agent != asker
                    && kind.held(tombstones.purged(agent), resource) > 0)
        .map(agent -> agent.entity)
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

  private static int row(AgentState agent, int symbol, long resource) {
    for (int row = agent.has(HELD) ? HELD.size(agent) - 1 : -1; row >= 0; row--) {
      if (HELD.get(agent, row, KIND) == symbol
          && HELD.get(agent, row, RESOURCE) == resource
          && !isOnGoneEntity(agent, row)) {
        return row;
      }
    }
    return -1;
  }
}
