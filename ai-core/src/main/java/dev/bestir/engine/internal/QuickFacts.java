package dev.bestir.engine.internal;

import static dev.bestir.tree.internal.Directory.CONSTANT;
import static dev.bestir.tree.internal.Directory.LAPSING;
import static dev.bestir.tree.internal.Directory.PLAIN;

import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.Directory;

/**
 * The reads and writes that an agent's {@link Directory} settles, in methods so small that they are
 * compiled into the senses that call them. All others go to the {@link Blackboard}.
 */
abstract class QuickFacts extends Actor {
  /** A fact's note is its one writer, above whether anyone must be told of a change. */
  private static final long ANNOUNCED = 1;

  private static final int NO_ONE_WRITER = Integer.MIN_VALUE;
  private static final int TRUE_BITS = 2;
  private static final int FLAG_MASK = 3;

  QuickFacts(Realm realm, long entity, Archetype archetype) {
    super(realm, entity, archetype.template.clone(), archetype.record.directory);
  }

  static void list(FactSlot fact, Directory directory) {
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
      directory.list(ordinal, LAPSING, fact.slot, 0);
    }
  }

  private static int writerOf(FactSlot fact) {
    return switch (fact.writer) {
      case SENSE -> fact.senses.cardinality() == 1 ? fact.senses.nextSetBit(0) : NO_ONE_WRITER;
      case BELIEF -> Realm.BY_LEAF;
      case HOST -> Realm.BY_HOST;
      default -> NO_ONE_WRITER;
    };
  }

  final Realm realm() {
    return (Realm) stage;
  }

  @Override
  public final long raw(KeyDef<?> key) {
    int ordinal = key.ordinal;
    long entry = Directory.entry(directory, ordinal);
    if (Directory.is(entry, ordinal, PLAIN)) {
      return Directory.get(entry, words, Directory.operand(directory, ordinal));
    }
    if (Directory.is(entry, ordinal, CONSTANT)) {
      return Directory.operand(directory, ordinal);
    }
    return readUnlessEmpty(key, entry);
  }

  @Override
  protected final boolean isTrue(KeyDef<?> key) {
    long entry = Directory.entry(directory, key.ordinal);
    return Directory.is(entry, key.ordinal, PLAIN)
        ? (Directory.word(entry, words) >>> entry & FLAG_MASK) == TRUE_BITS
        : raw(key) == 1;
  }

  @Override
  protected final long reference(KeyDef<?> key) {
    long entry = Directory.entry(directory, key.ordinal);
    return Directory.is(entry, key.ordinal, PLAIN)
        ? Directory.word(entry, words) - Raw.UNKNOWN
        : readUnlessEmpty(key, entry);
  }

  private long readUnlessEmpty(KeyDef<?> key, long entry) {
    return Directory.is(entry, key.ordinal, LAPSING) && Directory.bits(entry, words) == 0
        ? Raw.UNKNOWN
        : Errand.READ.send((Mind) this, key, 0);
  }

  @Override
  public final void write(KeyDef<?> key, long raw) {
    if (Directory.note(directory, key.ordinal) >> 1 != realm().writing || !storeQuietly(key, raw)) {
      Errand.WRITE.send((Mind) this, key, raw);
    }
  }

  /** Stores a fact, whoever asks, if that is all there is to do, and returns whether it was. */
  final boolean storeQuietly(KeyDef<?> key, long raw) {
    int ordinal = key.ordinal;
    long entry = Directory.entry(directory, ordinal);
    if (!Directory.is(entry, ordinal, PLAIN)) {
      return false;
    }
    long bits = raw == Raw.UNKNOWN ? 0 : raw + Directory.operand(directory, ordinal);
    // Senses mostly write what is there already.
    if (bits == Directory.bits(entry, words)) {
      return true;
    }
    if ((Directory.note(directory, ordinal) & ANNOUNCED) != 0) {
      return false;
    }
    Directory.setBits(entry, words, bits);
    Blackboard.bumpVersion(words);
    return true;
  }

  @Override
  public final void withdraw(Key<?> belief) {
    KeyDef<?> key = KeyDef.of(belief);
    long entry = Directory.entry(directory, key.ordinal);
    if (!Directory.is(entry, key.ordinal, PLAIN)
        || Directory.note(directory, key.ordinal) >> 1 != Realm.BY_LEAF
        || Directory.get(entry, words, Directory.operand(directory, key.ordinal))
            != key.spec.initial()) {
      Blackboard.withdraw((Mind) this, key);
    }
  }
}
