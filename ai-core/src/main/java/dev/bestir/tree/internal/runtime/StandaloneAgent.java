package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An agent outside any engine. What needs an engine does nothing, or answers "none". */
public final class StandaloneAgent extends TreeAgent {
  private static final long LOOK_MILLIS = 500;

  private final Shared shared;

  /** What the agents of one {@link TreeRunner} share. */
  public static final class Shared {
    public final TickState tickState = new TickState();
    public final CompiledTree tree;
    private final OrdinalMap<Slot> slots = new OrdinalMap<>();
    private final long[] template;

    private final StandaloneAgent zone;

    public Shared(Tree source, List<KeyDef<?>> extraKeys) {
      RecordLayout layout = LAYOUT.copy();
      CompiledTree trial = CompiledTree.compile(source, Shared::refuseSubtree, layout);

      Set<KeyDef<?>> keys = new LinkedHashSet<>(extraKeys);
      keys.addAll(trial.keys());
      keys.forEach(
          key ->
              slots.put(
                  key.ordinal,
                  layout.markPlain(key, layout.add(key.name(), key.type, key.constantNames()))));
      Stream.concat(
              AgentTimers.CELLS.stream().map(CellDef.class::cast), trial.lastingCells().stream())
          .forEach(cell -> slots.put(cell.ordinal, layout.add(cell.name(), cell)));

      tree = CompiledTree.compile(source, Shared::refuseSubtree, layout);
      template = new long[tree.layout.wordCount()];
      keys.forEach(key -> slot(key).set(template, key.spec.initial()));
      zone = new StandaloneAgent(this, tickState, Key.NONE, template.clone());
    }

    public Status tick(StandaloneAgent agent) {
      tickState.stepClock = tickState.now;
      tickState.stirred = true;
      tickState.interruptDeferred = false;
      try {
        return tree.tick(agent);
      } catch (RuntimeException | Error fault) {
        tree.cancel(agent);
        throw fault;
      }
    }

    private Slot slot(KeyDef<?> key) {
      Slot slot = slots.get(key.ordinal);
      if (slot == null) {
        throw new IllegalStateException("Pass the key '" + key + "' to TreeRunner.of");
      }
      return slot;
    }

    private static Map.Entry<String, Tree> refuseSubtree(String name, String within) {
      throw new IllegalArgumentException("The subtree '" + name + "' needs a domain to declare it");
    }
  }

  public StandaloneAgent(Shared shared, long entity) {
    this(shared, shared.tickState, entity, shared.template.clone());
    tree = shared.tree;
  }

  private StandaloneAgent(Shared shared, TickState tickState, long entity, long[] record) {
    super(tickState, entity, record, shared.slots);
    this.shared = shared;
    RANDOM.set(record, Raw.mix(entity));
  }

  @Override
  public long raw(KeyDef<?> key) {
    return shared.slot(key).get(record);
  }

  @Override
  public void write(KeyDef<?> key, long raw) {
    Slot slot = shared.slot(key);
    if (slot.get(record) != raw) {
      slot.set(record, raw);
      VERSION.set(record, version() + 1L);
    }
  }

  @Override
  public int version() {
    return (int) VERSION.get(record);
  }

  @Override
  public TreeAgent zoneAgent() {
    return shared.zone;
  }

  @Override
  public long nextPerception() {
    return tickState.now + LOOK_MILLIS;
  }

  @Override
  public <T> T field(Field<T> field) {
    throw new IllegalStateException("There is no profile to read '" + field + "' from");
  }

  @Override
  public boolean has(Field<?> field) {
    return false;
  }

  @Override
  public void reportProgress() {}

  @Override
  public void keepAlive() {}

  @Override
  public void reconsider() {}

  @Override
  public void setMoving(boolean moving) {
    MOVING.flag(record, moving);
  }

  @Override
  public Detail detail() {
    return Detail.FULL;
  }

  @Override
  public void engage(long other) {}

  @Override
  public void wake() {}

  @Override
  public void wakeAt(long time) {}

  @Override
  public void stir() {}

  @Override
  public void withdraw(Key<?> belief) {
    write(KeyDef.of(belief), KeyDef.of(belief).spec.initial());
  }

  @Override
  public @Nullable Context other(long other) {
    return null;
  }

  @Override
  public long group(Group kind) {
    return Key.NONE;
  }

  @Override
  public void join(Group kind, long id) {
    throw new IllegalStateException("Groups need an engine");
  }

  @Override
  public int memberCount(Group kind) {
    return 0;
  }

  @Override
  public long member(Group kind, int index) {
    throw new IndexOutOfBoundsException(index);
  }

  @Override
  public void signal(Group kind) {}
}
