package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Curve;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Trait;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.NumberKey;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.store.Slot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A goal as its domain declared it. It is only read once the domain has been declared. */
public final class GoalDef implements GoalBuilder {
  public final String name;
  public final List<ConditionDef> wants = new ArrayList<>();
  public final List<ConditionDef> available = new ArrayList<>();
  public final List<ConditionDef> starts = new ArrayList<>();
  public final List<Consideration> considerations = new ArrayList<>();

  /** The wanted beliefs that are made false again whenever the agent chooses a goal. */
  public final List<KeyDef<?>> keptUp = new ArrayList<>();

  /** The one step of a goal that runs a tree. Any other goal keeps only its back-off rules here. */
  public final ActionDef script;

  public Rank rank = Rank.ORDINARY;
  public double priority = 50;
  public @Nullable Trait trait;
  public long restMillis;

  /** How long it keeps a waiting agent from weaker goals, or -1 for the default. */
  public long waitMillis = -1;

  public boolean byOrderOnly;
  public boolean implicit;

  /** Whether an order's own steps take the place of its tree. Only the engine sets this. */
  public boolean runsOrderedSteps;

  GoalDef(String name) {
    this(new ActionDef(name));
  }

  private GoalDef(ActionDef script) {
    this.name = script.name;
    this.script = script;
  }

  /** Returns a copy with the change made to it. */
  public GoalDef amended(Consumer<GoalBuilder> change) {
    GoalDef copy = new GoalDef(script.amended(unchanged -> {}));
    copy.wants.addAll(wants);
    copy.available.addAll(available);
    copy.starts.addAll(starts);
    copy.considerations.addAll(considerations);
    copy.keptUp.addAll(keptUp);
    copy.rank = rank;
    copy.priority = priority;
    copy.trait = trait;
    copy.restMillis = restMillis;
    copy.waitMillis = waitMillis;
    copy.byOrderOnly = byOrderOnly;
    copy.implicit = implicit;
    copy.runsOrderedSteps = runsOrderedSteps;
    change.accept(copy);
    return copy;
  }

  public boolean isScript() {
    return script.tree != null;
  }

  /** Returns the keys that decide whether it is chosen. */
  public Stream<KeyDef<?>> reads() {
    return Stream.concat(
        Stream.of(wants, available, starts)
            .flatMap(List::stream)
            .flatMap(check -> check.reads().stream()),
        considerations.stream().flatMap(Consideration::keys));
  }

  @Override
  public GoalBuilder wants(Condition... conditions) {
    wants.addAll(ConditionDef.flatten(List.of(conditions)));
    return this;
  }

  @Override
  public GoalBuilder keepsUp(BoolKey activity) {
    keptUp.add(KeyDef.of(activity));
    return wants(activity.isTrue());
  }

  @Override
  public GoalBuilder keepsUp(BoolKey activity, Condition until) {
    keptUp.add(KeyDef.of(activity));
    return wants(activity.isTrue().or(until));
  }

  @Override
  public GoalBuilder runs(Tree tree) {
    script.runs(tree);
    return this;
  }

  @Override
  public GoalBuilder posture(Posture posture) {
    script.posture(posture);
    return this;
  }

  @Override
  public GoalBuilder patience(Duration time) {
    script.patience(time);
    return this;
  }

  @Override
  public GoalBuilder availableWhen(Condition... conditions) {
    available.addAll(ConditionDef.flatten(List.of(conditions)));
    return this;
  }

  @Override
  public GoalBuilder startsWhen(Condition... conditions) {
    starts.addAll(ConditionDef.flatten(List.of(conditions)));
    return this;
  }

  @Override
  public GoalBuilder rank(Rank chosen) {
    rank = requireNonNull(chosen);
    return this;
  }

  @Override
  public GoalBuilder priority(double base) {
    priority = base;
    return this;
  }

  @Override
  public GoalBuilder consider(NumberKey<?> key, Curve curve) {
    considerations.add(new Consideration(key.name(), null, curve, KeyDef.all(key)));
    return this;
  }

  @Override
  public GoalBuilder consider(
      String label, ToDoubleFunction<Facts> input, Curve curve, Key<?>... reads) {
    considerations.add(new Consideration(label, input, curve, KeyDef.all(reads)));
    return this;
  }

  @Override
  public GoalBuilder weightedBy(Trait weight) {
    trait = weight;
    return this;
  }

  @Override
  public GoalBuilder restsFor(Duration time) {
    restMillis = Math.min(time.toMillis(), Slot.FOREVER);
    return this;
  }

  @Override
  public GoalBuilder implicit() {
    implicit = true;
    return this;
  }

  @Override
  public GoalBuilder byOrderOnly() {
    byOrderOnly = true;
    return this;
  }

  @Override
  public GoalBuilder backoff(Backoff policy) {
    script.backoff(policy);
    return this;
  }

  @Override
  public GoalBuilder backoff(Reason reason, Backoff policy) {
    script.backoff(reason, policy);
    return this;
  }

  @Override
  public GoalBuilder waitsUpTo(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("A time can't be negative: " + time);
    }
    waitMillis = Slot.millisOrForever(time);
    return this;
  }
}
