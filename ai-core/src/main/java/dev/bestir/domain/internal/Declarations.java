package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Domain;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Memory;
import dev.bestir.domain.NamedData;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.runtime.TreeSpec;
import dev.bestir.tree.internal.store.CellDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that one domain declared, in order. Names are qualified. */
public final class Declarations implements Vocabulary {
  public final String name;
  public final List<Domain> used = new ArrayList<>();
  public final List<GoalDef> goals = new ArrayList<>();
  public final List<ActionDef> actions = new ArrayList<>();
  public final List<Named<Consumer<ActionBuilder>>> actionAmendments = new ArrayList<>();
  public final List<Named<Consumer<GoalBuilder>>> goalAmendments = new ArrayList<>();
  public final List<Named<Tree>> trees = new ArrayList<>();
  public final List<SenseDef> senses = new ArrayList<>();
  public final List<DriveDef> drives = new ArrayList<>();
  public final Map<KeyDef<?>, FieldDef<?>> settings = new LinkedHashMap<>();
  public final List<FieldDef<?>> fields = new ArrayList<>();
  public final List<FieldDef.Check> fieldChecks = new ArrayList<>();
  public final List<FieldDef<?>> data = new ArrayList<>();
  public final List<Consumer<NamedData.Loaded>> dataChecks = new ArrayList<>();
  public final List<KeyDef<?>> beliefs = new ArrayList<>();
  public final List<KeyDef<?>> hostKeys = new ArrayList<>();
  public final List<CellDef> cells = new ArrayList<>();
  public final List<Claim> claims = new ArrayList<>();
  public final List<Group> groups = new ArrayList<>();
  public final List<Service<?>> needed = new ArrayList<>();
  public final List<Service<?>> optional = new ArrayList<>();
  public final Map<String, List<Service<?>>> advised = new LinkedHashMap<>();
  public final Map<Service<?>, Function<Context, ?>> provided = new LinkedHashMap<>();
  public final List<Map.Entry<Service<?>, Function<Context, ?>>> adapters = new ArrayList<>();
  public final List<Map.Entry<Service<?>, Object>> contributions = new ArrayList<>();
  public final List<Named<Consumer<Context>>> onAttach = new ArrayList<>();
  public final List<Named<Consumer<Context>>> onDetach = new ArrayList<>();
  public final List<Named<Consumer<Context>>> onStepLost = new ArrayList<>();
  public final List<Named<Consumer<Context>>> everyTick = new ArrayList<>();
  public final List<Named<Consumer<Context>>> onRestore = new ArrayList<>();
  public final BackoffRules backoffs = new BackoffRules();

  public boolean universal;

  private final Set<String> taken = new HashSet<>();
  private final Consumer<String> faults;

  /** Something with the name that reports give it. */
  public record Named<T>(String name, T value) {}

  Declarations(String domain, Consumer<String> faults) {
    this.name = domain;
    this.faults = faults;
  }

  private String qualify(String kind, String name) {
    String qualified = this.name + ":" + Names.check(kind, name);
    if (!taken.add(kind + " " + name.toLowerCase(Locale.ROOT))) {
      faults.accept("The " + kind + " " + qualified + " is declared twice");
    }
    return qualified;
  }

  /**
   * Qualifies the names of this domain's subtrees, so that an amendment can't change their meaning.
   */
  void pinSubtrees(ActionDef action) {
    if (action.tree != null) {
      action.tree = pinned(action.tree);
    }
  }

  private Tree pinned(Tree tree) {
    TreeSpec spec = (TreeSpec) tree;
    if (spec.factory() != null) {
      List<Tree> children = spec.children().stream().map(this::pinned).toList();
      return new TreeSpec(
          spec.kind(), spec.detail(), children, spec.overlapsChildren(), spec.factory());
    }
    String own = name + ":" + spec.detail();
    return trees.stream().anyMatch(named -> named.name().equals(own))
        ? TreeSpec.reference(own)
        : tree;
  }

  private static <T> T kept(List<T> list, T item) {
    list.add(item);
    return item;
  }

  @Override
  public void uses(Domain other) {
    used.add(other);
  }

  @Override
  public void appliesToEveryArchetype() {
    universal = true;
  }

  @Override
  public GoalBuilder goal(String name) {
    return kept(goals, new GoalDef(qualify("goal", name)));
  }

  @Override
  public ActionBuilder action(String name) {
    return kept(actions, new ActionDef(qualify("action", name)));
  }

  @Override
  public void amendAction(String qualifiedAction, Consumer<ActionBuilder> change) {
    actionAmendments.add(
        new Named<>(qualifiedAction, change.andThen(action -> pinSubtrees((ActionDef) action))));
  }

  @Override
  public void amendGoal(String qualifiedGoal, Consumer<GoalBuilder> change) {
    goalAmendments.add(
        new Named<>(
            qualifiedGoal,
            goal -> {
              ActionDef script = ((GoalDef) goal).script;
              Tree before = script.tree;
              change.accept(goal);
              if (script.tree != before) {
                pinSubtrees(script);
              }
            }));
  }

  @Override
  public void tree(String name, Tree tree) {
    trees.add(new Named<>(qualify("tree", name), tree));
  }

  @Override
  public SenseBuilder sense(String name, Consumer<Context> sense) {
    return kept(senses, new SenseDef(qualify("sense", name), sense));
  }

  @Override
  public DriveBuilder drive(RealKey key) {
    return kept(drives, new DriveDef(qualify("drive", key.name()), KeyDef.of(key)));
  }

  @Override
  public void setting(String field, Key<?> key) {
    setting(field, key, "");
  }

  @Override
  public void setting(String field, Key<?> key, String description) {
    FieldDef<?> declared = FieldDef.forKey(field, KeyDef.of(key)).describedAs(description);
    if (settings.put(KeyDef.of(key), kept(fields, declared)) != null) {
      faults.accept("The key " + name + ":" + key + " is set by two profile fields");
    }
  }

  @Override
  public void fields(Field<?>... more) {
    fields.addAll(FieldDef.all(more));
  }

  @Override
  public void data(NamedData<?>... kinds) {
    for (NamedData<?> kind : kinds) {
      data.add(FieldDef.of(kind.entry()));
    }
  }

  @Override
  public void checksData(Consumer<NamedData.Loaded> check) {
    dataChecks.add(requireNonNull(check));
  }

  @Override
  public void beliefs(Key<?>... keys) {
    beliefs.addAll(KeyDef.all(keys));
  }

  @Override
  public void hostWrites(Key<?>... keys) {
    hostKeys.addAll(KeyDef.all(keys));
  }

  @Override
  public void cells(Cell... more) {
    for (Cell cell : more) {
      if (((CellDef) cell).owner == CellDef.Owner.LEAF) {
        faults.accept(
            "The cell "
                + name
                + ":"
                + cell
                + " must be made perAgent() or perZone(), or be listed by its leaf");
      } else {
        cells.add((CellDef) cell);
      }
    }
  }

  @Override
  public void memories(Memory... kinds) {
    Arrays.stream(kinds).map(Memory::cell).forEach(this::cells);
  }

  @Override
  public void claims(Claim... kinds) {
    claims.addAll(List.of(kinds));
  }

  @Override
  public void groups(Group... kinds) {
    groups.addAll(List.of(kinds));
  }

  @Override
  public void needs(Service<?>... services) {
    needed.addAll(List.of(services));
  }

  @Override
  public void mayUse(Service<?>... services) {
    optional.addAll(List.of(services));
  }

  @Override
  public void checks(Field<?> field, Consumer<Field.Values> check) {
    fieldChecks.add(new FieldDef.Check(FieldDef.of(field), check));
  }

  @Override
  public void warnsWithout(String warning, Service<?>... anyOf) {
    advised.put(warning, List.of(anyOf));
  }

  @Override
  public <T> void provides(Service<T> service, Function<Context, T> factory) {
    provided.put(service, factory);
  }

  @Override
  public <T> void adapts(Service<T> service, BiFunction<Context, T, T> adapter) {
    Function<Context, T> factory = zone -> adapter.apply(zone, zone.service(service));
    adapters.add(Map.entry(service, factory));
  }

  @Override
  public <T> void contributes(Service<T> kind, T item) {
    contributions.add(Map.entry(kind, item));
  }

  @Override
  public void onAttach(Consumer<Context> code) {
    onAttach.add(new Named<>("onAttach of " + name, code));
  }

  @Override
  public void onDetach(Consumer<Context> code) {
    onDetach.add(new Named<>("onDetach of " + name, code));
  }

  @Override
  public void everyTick(String name, Consumer<Context> code) {
    everyTick.add(new Named<>("task " + qualify("task", name), code));
  }

  @Override
  public void onRestore(Consumer<Context> code) {
    onRestore.add(new Named<>("onRestore of " + name, code));
  }

  @Override
  public void onStepLost(Consumer<Context> code) {
    onStepLost.add(new Named<>("onStepLost of " + name, code));
  }

  @Override
  public void backoff(Reason reason, Backoff policy) {
    backoffs.set(reason, policy);
  }
}
