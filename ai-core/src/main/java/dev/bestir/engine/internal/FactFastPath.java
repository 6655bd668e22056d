package dev.bestir.engine.internal;

import static dev.bestir.tree.internal.SlotDirectory.CONSTANT;
import static dev.bestir.tree.internal.SlotDirectory.EXPIRING;
import static dev.bestir.tree.internal.SlotDirectory.PLAIN;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.SlotDirectory;
import dev.bestir.tree.internal.TreeAgent;

/**
 * The reads and writes that an agent's {@link SlotDirectory} settles, in methods so small that they
 * are compiled into the senses that call them. All others go to the {@link Blackboard}.
 */
abstract class FactFastPath extends TreeAgent {
  /** A fact's note is its one writer, above whether anyone must be told of a change. */
  private static final long ANNOUNCED = 1;

  private static final int NO_ONE_WRITER = Integer.MIN_VALUE;
  private static final int TRUE_BITS = 2;
  private static final int FLAG_MASK = 3;

  FactFastPath(ZoneState zone, long entity, Archetype archetype) {
    super(zone, entity, archetype.template.clone(), archetype.schema.directory);
  }

  static void list(FactSlot fact, SlotDirectory directory) {
    int ordinal = fact.key.ordinal;
    if (fact.slot == null) {
      directory.listConstant(ordinal, fact.constant);
    } else if (fact.key.type == ValueType.BOOL && fact.slot.type() != ValueType.BOOL) {
      // A flag that is a step's argument has a whole word, where isTrue wouldn't find it.
      return;
    } else if (fact.plain != null) {
      long announced = fact.watched || fact.key.spec.urgent() ? ANNOUNCED : 0;
      directory.list(ordinal, PLAIN, fact.plain, (long) writerOf(fact) << 1 | announced);
    } else if (fact.isUnknownWhenEmpty()) {
      directory.list(ordinal, EXPIRING, fact.slot, 0);
    }
  }

  private static int writerOf(FactSlot fact) {
    return switch (fact.writer) {
      case SENSE -> fact.senses.cardinality() == 1 ? fact.senses.nextSetBit(0) : NO_ONE_WRITER;
      case BELIEF -> WriterId.LEAF;
      case HOST -> WriterId.HOST;
      default -> NO_ONE_WRITER;
    };
  }

  final ZoneState zone() {
    return (ZoneState) tickState;
  }

  @Override
  public final long raw(KeyDef<?> key) {
    int ordinal = key.ordinal;
    long entry = SlotDirectory.entry(directory, ordinal);
    if (SlotDirectory.is(entry, ordinal, PLAIN)) {
      return SlotDirectory.get(entry, record, SlotDirectory.operand(directory, ordinal));
    }
    if (SlotDirectory.is(entry, ordinal, CONSTANT)) {
      return SlotDirectory.operand(directory, ordinal);
    }
    return readUnlessEmpty(key, entry);
  }

  @Override
  protected final boolean isTrue(KeyDef<?> key) {
    long entry = SlotDirectory.entry(directory, key.ordinal);
    return SlotDirectory.is(entry, key.ordinal, PLAIN)
        ? (SlotDirectory.word(entry, record) >>> entry & FLAG_MASK) == TRUE_BITS
        : raw(key) == 1;
  }

  @Override
  protected final long reference(KeyDef<?> key) {
    long entry = SlotDirectory.entry(directory, key.ordinal);
    return SlotDirectory.is(entry, key.ordinal, PLAIN)
        ? SlotDirectory.word(entry, record) - Raw.UNKNOWN
        : readUnlessEmpty(key, entry);
  }

  private long readUnlessEmpty(KeyDef<?> key, long entry) {
    return SlotDirectory.is(entry, key.ordinal, EXPIRING) && SlotDirectory.bits(entry, record) == 0
        ? Raw.UNKNOWN
        : Blackboard.read((AgentState) this, key);
  }

  @Override
  public final void write(KeyDef<?> key, long raw) {
    if (SlotDirectory.note(directory, key.ordinal) >> 1 != zone().currentWriter
        || !storeIfUnwatched(key, raw)) {
      Blackboard.write((AgentState) this, key, raw, zone().currentWriter);
    }
  }

  /** Stores a fact, whoever asks, if that is all there is to do, and returns whether it was. */
  final boolean storeIfUnwatched(KeyDef<?> key, long raw) {
    int ordinal = key.ordinal;
    long entry = SlotDirectory.entry(directory, ordinal);
    if (!SlotDirectory.is(entry, ordinal, PLAIN)) {
      return false;
    }
    long bits = raw == Raw.UNKNOWN ? 0 : raw + SlotDirectory.operand(directory, ordinal);
    // Senses mostly write what is there already.
    if (bits == SlotDirectory.bits(entry, record)) {
      return true;
    }
    if ((SlotDirectory.note(directory, ordinal) & ANNOUNCED) != 0) {
      return false;
    }
    SlotDirectory.setBits(entry, record, bits);
    Blackboard.bumpVersion(record);
    return true;
  }

  @Override
  public final void withdraw(Key<?> belief) {
    KeyDef<?> key = KeyDef.of(belief);
    long entry = SlotDirectory.entry(directory, key.ordinal);
    if (!SlotDirectory.is(entry, key.ordinal, PLAIN)
        || SlotDirectory.note(directory, key.ordinal) >> 1 != WriterId.LEAF
        || SlotDirectory.get(entry, record, SlotDirectory.operand(directory, key.ordinal))
            != key.spec.initial()) {
      Blackboard.withdraw((AgentState) this, key);
    }
  }
}
