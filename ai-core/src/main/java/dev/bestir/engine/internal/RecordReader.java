package dev.bestir.engine.internal;

import dev.bestir.engine.Agent;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link RecordWriter} wrote into today's layouts, by name. Data that can't be parsed
 * is refused; a value that has no place any more is left out, and reported.
 */
final class RecordReader {
  private static final Layout NOWHERE = new Layout();

  final ByteSource in;
  final long savedAt;
  final Losses losses = new Losses();

  /** What is added to each time. */
  long shift;

  private final Realm realm;
  private final LongUnaryOperator entities;
  private final List<SavedShape> shapes = new ArrayList<>();
  private final Map<String, Archetype> archetypes = new HashMap<>();
  private final LongArrayList symbols = new LongArrayList();

  /** The slots of the present record whose entities the map says are gone. */
  private final List<Slot> emptied = new ArrayList<>();

  /** Whether the present record lost a value, and whether one of the engine's own. */
  private boolean lostAny;

  private boolean lostEngines;

  private long lastPlace;

  RecordReader(Realm realm, ByteSource in, LongUnaryOperator entities) {
    this.realm = realm;
    this.in = in;
    this.entities = entities;
    this.savedAt = in.unsigned();
    in.require(savedAt >= 0 && savedAt < Slot.FOREVER, "the game time is out of range");
  }

  SavedShape shape() {
    int number = in.upTo(shapes.size(), "a record has no shape");
    if (number == shapes.size()) {
      shapes.add(new SavedShape(in));
    }
    return shapes.get(number);
  }

  /** Reads an agent that isn't yet part of the engine, and whose record is sound at this time. */
  Mind agent(long now) {
    long entity = in.signed();
    in.require(entity != Key.NONE, "an agent has no entity");
    long mapped = entities.applyAsLong(entity);
    SavedShape shape = shape();
    Mind mind = new Mind(realm, mapped, archetypes.computeIfAbsent(shape.owner, this::archetype));
    emptied.clear();
    try {
      record(shape, mind.archetype.record.layout, mind.words);
      in.require(
          !MindSlots.STATE.isSet(mind.words) || mind.state() != Agent.State.DETACHED,
          "an agent is detached");
      boolean whole = !lostEngines;
      Mending.restored(mind, tree(mind) && whole, now, losses);
    } catch (RuntimeException refusal) {
      Records.freeTables(mind);
      throw refusal;
    }
    return mind;
  }

  private Archetype archetype(String identifier) {
    try {
      return realm.blueprint.archetype(identifier);
    } catch (IllegalArgumentException e) {
      throw new SnapshotException(
          "The data has an agent of the archetype '"
              + Losses.printable(identifier)
              + "', for which the engine has no profile");
    }
  }

  /** Reads the position in the running tree, and returns whether it still fits. */
  private boolean tree(Mind mind) {
    Action action = mind.running();
    if (in.upTo(1, "a flag is neither 0 nor 1") == 0) {
      return action == null;
    }
    SavedShape shape = shape();
    if (action == null || !shape.fits(action.program)) {
      skip(shape);
      return false;
    }
    record(shape, action.program.layout, mind.words);
    for (int i = 0; i < action.targets.length && !emptied.isEmpty(); i++) {
      if (emptied.contains(action.targets[i])) {
        MindSlots.TARGET_GONE.flag(mind.words, true);
      }
    }
    return !lostAny;
  }

  void record(SavedShape shape, Layout layout, long @Nullable [] words) {
    lostAny = false;
    lostEngines = false;
    lastPlace = 0;
    values(shape.in(layout), words, 0);
  }

  void skip(SavedShape shape) {
    record(shape, NOWHERE, null);
  }

  /** Returns whether the first value was an entity that is gone. Without words, it only parses. */
  private boolean values(Match[] matches, long @Nullable [] words, int base) {
    int present = in.bitmap(matches.length);
    boolean subjectGone = false;
    for (int i = 0; i < matches.length; i++) {
      Match match = matches[i];
      if (!in.bit(present, i)) {
        if (words != null && match.slot != null) {
          match.slot.set(words, base, Raw.UNKNOWN);
        }
      } else if (match.field.type() == ValueType.TABLE) {
        rows(match, words);
      } else {
        long raw = value(match.field);
        subjectGone |= words != null && !store(match, raw, words, base) && i == 0;
      }
    }
    return subjectGone;
  }

  /** Returns false for an entity that is gone. */
  private boolean store(Match match, long raw, long[] words, int base) {
    Slot slot = match.slot;
    if (slot == null) {
      lose(match, "is no longer declared with that type");
    } else if (slot.type() == ValueType.ENTITY) {
      long entity = raw == Key.NONE ? raw : entities.applyAsLong(raw);
      slot.set(words, base, entity);
      if (entity == Key.NONE) {
        emptied.add(slot);
        return false;
      }
    } else if (raw != Raw.UNKNOWN) {
      long converted = match.convert(slot, raw);
      if (converted == Raw.UNKNOWN) {
        lose(match, "had a value that it can no longer hold");
      } else {
        slot.set(words, base, converted);
      }
    }
    return true;
  }

  private long value(SavedShape.Field field) {
    return switch (field.type()) {
      case BOOL, SHORT, TABLE -> in.unsigned();
      case ENUM -> in.upTo(field.constants().size() - 1, "an enum's constant has no name");
      case INT, ENTITY -> in.signed();
      case LONG -> in.sparse();
      case SYMBOL -> symbol();
      case PLACE -> {
        lastPlace ^= in.sparse();
        yield lastPlace;
      }
      case TIME -> {
        long time = savedAt + in.signed();
        yield time >= Slot.FOREVER ? time : time + shift;
      }
      case REAL -> {
        double real = Double.longBitsToDouble(in.sparse());
        in.require(!Double.isNaN(real), "a number is NaN");
        yield Raw.ofReal(real);
      }
    };
  }

  private long symbol() {
    int number = in.upTo(symbols.size(), "a symbol has no name");
    if (number == symbols.size()) {
      String name = in.text();
      long symbol = realm.symbols.find(name);
      if (symbol == Raw.UNKNOWN) {
        losses.note(name, "is no longer declared");
      }
      symbols.add(symbol);
    }
    return symbols.get(number);
  }

  private void rows(Match match, long @Nullable [] words) {
    Slot slot = match.slot;
    TableDef table = slot == null ? null : slot.table();
    for (int left = in.count(); left > 0; left--) {
      if (words == null || slot == null || table == null) {
        values(match.columns, null, 0);
        if (words != null) {
          lose(match, "is no longer declared with that type");
        }
        continue;
      }
      int row = TableDef.rows(realm.arena, slot.index(words));
      if (row == table.capacity()) {
        values(match.columns, null, 0);
        lose(match, "has room for fewer rows, and kept the first");
        continue;
      }
      if (row == 0) {
        table.reserve(realm.arena, slot, words, left);
      }
      int address = table.insert(realm.arena, slot, words, row);
      if (values(match.columns, realm.arena.chunk(address), table.base(address, row))) {
        table.remove(realm.arena, slot, words, row);
      }
    }
  }

  private void lose(Match match, String how) {
    lostAny = true;
    lostEngines |= match.isEngines();
    if (!match.reported) {
      match.reported = true;
      losses.note(match.label(), how);
    }
  }
}
