package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.FactDirectory.CONSTANT;
import static dev.bestir.engine.internal.model.FactDirectory.DRIVE;
import static dev.bestir.engine.internal.model.FactDirectory.EXPIRING;
import static dev.bestir.engine.internal.model.FactDirectory.PLAIN;

import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.FactDirectory;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.runtime.TreeAgent;

/**
 * The reads and writes of facts that the {@link FactDirectory} can answer, in methods small enough
 * for the JIT compiler to inline into the senses that call them. All others go to the {@link
 * Blackboard}.
 */
public abstract class FactFastPath extends TreeAgent {

  private static final int TRUE_BITS = 2;
  private static final int FLAG_MASK = 3;

  /** The archetype's {@link FactDirectory}, kept here to save two loads on each read. */
  long[] directory;

  FactFastPath(ZoneState zone, long entity, Archetype archetype) {
    super(zone, entity, archetype.template.clone(), archetype.schema.cells);
    this.directory = archetype.schema.directory;
  }

  public final ZoneState zone() {
    return (ZoneState) tickState;
  }

  @Override
  public final long raw(KeyDef<?> key) {
    int ordinal = key.ordinal;
    long entry = FactDirectory.entry(directory, ordinal);
    if (FactDirectory.is(entry, ordinal, PLAIN)) {
      return FactDirectory.get(entry, record, FactDirectory.operand(directory, ordinal));
    }
    if (FactDirectory.is(entry, ordinal, CONSTANT)) {
      return FactDirectory.operand(directory, ordinal);
    }
    if (FactDirectory.is(entry, ordinal, DRIVE) && !DORMANT_UNTIL.isSet(record)) {
      return FactDirectory.get(entry, record, FactDirectory.operand(directory, ordinal));
    }
    return readUnlessEmpty(key, entry);
  }

  @Override
  protected final boolean rawFlag(KeyDef<?> key) {
    long entry = FactDirectory.entry(directory, key.ordinal);
    return FactDirectory.is(entry, key.ordinal, PLAIN)
        ? (FactDirectory.word(entry, record) >>> entry & FLAG_MASK) == TRUE_BITS
        : raw(key) == 1;
  }

  @Override
  protected final long reference(KeyDef<?> key) {
    long entry = FactDirectory.entry(directory, key.ordinal);
    return FactDirectory.is(entry, key.ordinal, PLAIN)
        ? FactDirectory.word(entry, record) - Raw.UNKNOWN
        : readUnlessEmpty(key, entry);
  }

  private long readUnlessEmpty(KeyDef<?> key, long entry) {
    return FactDirectory.is(entry, key.ordinal, EXPIRING) && FactDirectory.bits(entry, record) == 0
        ? Raw.UNKNOWN
        : Blackboard.read((AgentState) this, key);
  }

  @Override
  public final void write(KeyDef<?> key, long raw) {
    if (FactDirectory.writer(directory, key.ordinal) != zone().currentWriter
        || !storeIfUnwatched(key, raw)) {
      Blackboard.write((AgentState) this, key, raw, zone().currentWriter);
    }
  }

  /** Stores a fact if that is all there is to do, and returns whether it was. */
  private boolean storeIfUnwatched(KeyDef<?> key, long raw) {
    int ordinal = key.ordinal;
    long entry = FactDirectory.entry(directory, ordinal);
    if (!FactDirectory.is(entry, ordinal, PLAIN)) {
      return false;
    }
    long bits = raw == Raw.UNKNOWN ? 0 : raw + FactDirectory.operand(directory, ordinal);
    // Senses mostly write what is there already.
    if (bits == FactDirectory.bits(entry, record)) {
      return true;
    }
    if (FactDirectory.isWatched(directory, ordinal)) {
      return false;
    }
    zone().dormancy.beforeChange((AgentState) this, key);
    FactDirectory.setBits(entry, record, bits);
    Blackboard.bumpVersion(record);
    return true;
  }

  @Override
  public final void withdraw(Key<?> belief) {
    KeyDef<?> key = KeyDef.of(belief);
    long entry = FactDirectory.entry(directory, key.ordinal);
    if (!FactDirectory.is(entry, key.ordinal, PLAIN)
        || FactDirectory.writer(directory, key.ordinal) != WriterId.LEAF
        || FactDirectory.get(entry, record, FactDirectory.operand(directory, key.ordinal))
            != key.spec.initial()) {
      Blackboard.withdraw((AgentState) this, key);
    }
  }
}
