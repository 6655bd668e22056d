package dev.bestir.tree.internal;

import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An agent outside any engine. What needs an engine does nothing, or answers "none". */
public final class LoneActor extends Actor {
  private static final long LOOK_MILLIS = 500;

  private final Company company;

  /** What the agents of one {@link TreeRunner} share. */
  public static final class Company {
    public final Stage stage = new Stage();
    public final Program program;
    private final ByOrdinal<Slot> slots = new ByOrdinal<>();
    private final long[] template;
    private final long[] directory;
    private final LoneActor zone;

    public Company(Tree tree, List<KeyDef<?>> extraKeys) {
      Layout layout = LAYOUT.copy();
      Program survey = Program.compile(tree, Company::refuseSubtree, layout);
      Directory listed = new Directory();
      Set<KeyDef<?>> keys = new LinkedHashSet<>(extraKeys);
      keys.addAll(survey.keys());
      keys.forEach(
          key ->
              slots.put(
                  key.ordinal,
                  layout.markPlain(key, layout.add(key.name(), key.type, key.constantNames()))));
      Stream.concat(Timers.CELLS.stream().map(CellDef.class::cast), survey.lastingCells().stream())
          .forEach(
              cell -> {
                Slot slot = layout.add(cell.name(), cell);
                slots.put(cell.ordinal, slot);
                cell.listIn(listed, slot);
              });
      directory = listed.pack();
      program = Program.compile(tree, Company::refuseSubtree, layout);
      template = new long[program.layout.words()];
      keys.forEach(key -> slot(key).set(template, key.spec.initial()));
      zone = new LoneActor(this, stage, Key.NONE, template.clone());
    }

    public Status tick(LoneActor actor) {
      stage.clock = stage.now;
      stage.stirred = true;
      stage.heldOff = false;
      try {
        return program.tick(actor);
      } catch (RuntimeException | Error fault) {
        program.cancel(actor);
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

  public LoneActor(Company company, long entity) {
    this(company, company.stage, entity, company.template.clone());
    program = company.program;
  }

  private LoneActor(Company company, Stage stage, long entity, long[] words) {
    super(stage, entity, words, company.directory);
    this.company = company;
    RANDOM.set(words, Raw.mix(entity));
  }

  @Override
  public long raw(KeyDef<?> key) {
    return company.slot(key).get(words);
  }

  @Override
  public void write(KeyDef<?> key, long raw) {
    Slot slot = company.slot(key);
    if (slot.get(words) != raw) {
      slot.set(words, raw);
      VERSION.set(words, version() + 1L);
    }
  }

  @Override
  public int version() {
    return (int) VERSION.get(words);
  }

  @Override
  protected ByOrdinal<Slot> cells() {
    return company.slots;
  }

  @Override
  public Actor zone() {
    return company.zone;
  }

  @Override
  public long nextLook() {
    return stage.now + LOOK_MILLIS;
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
  public void setMoving(boolean moving) {
    MOVING.flag(words, moving);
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
