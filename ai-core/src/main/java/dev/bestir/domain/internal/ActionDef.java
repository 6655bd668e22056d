package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Posture;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Operator;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.store.Slot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action as its domain declared it. It is only read once the domain has been declared. */
public final class ActionDef implements ActionBuilder {
  public final String name;
  public final List<ConditionDef> requires = new ArrayList<>();
  public final List<ConditionDef> lasting = new ArrayList<>();
  public final List<ConditionDef> interruptions = new ArrayList<>();
  public final List<EffectDef> effects = new ArrayList<>();
  public final List<EffectDef> instantEffects = new ArrayList<>();
  public final List<ClaimNeed> claims = new ArrayList<>();
  public final BackoffRules backoffs = new BackoffRules();
  public double cost = 1;
  public @Nullable ToDoubleFunction<Facts> extraCost;
  public List<KeyDef<?>> costReads = List.of();
  public @Nullable KeyDef<?> entityParameter;
  public @Nullable KeyDef<?> valueParameter;
  public @Nullable BiConsumer<Context, Candidates> candidates;
  public int maxCandidates = 8;
  public @Nullable Tree tree;
  public Posture posture = Posture.IDLE;
  public long patienceMillis = 120_000;
  public boolean outlivesTarget;
  public boolean byOrderOnly;

  /** A claim that a step needs. */
  public record ClaimNeed(Claim kind, KeyDef<?> resource, int amount, Claim.Span span) {}

  ActionDef(String name) {
    this.name = name;
  }

  /** Returns a copy with the change made to it. */
  public ActionDef amended(Consumer<ActionBuilder> change) {
    ActionDef copy = new ActionDef(name);
    copy.requires.addAll(requires);
    copy.lasting.addAll(lasting);
    copy.interruptions.addAll(interruptions);
    copy.effects.addAll(effects);
    copy.instantEffects.addAll(instantEffects);
    copy.claims.addAll(claims);
    copy.backoffs.copyFrom(backoffs);
    copy.cost = cost;
    copy.extraCost = extraCost;
    copy.costReads = costReads;
    copy.entityParameter = entityParameter;
    copy.valueParameter = valueParameter;
    copy.candidates = candidates;
    copy.maxCandidates = maxCandidates;
    copy.tree = tree;
    copy.posture = posture;
    copy.patienceMillis = patienceMillis;
    copy.outlivesTarget = outlivesTarget;
    copy.byOrderOnly = byOrderOnly;
    change.accept(copy);
    return copy;
  }

  /** Returns it as the planner sees it, or throws IllegalArgumentException for what is unsound. */
  public Operator operator(String label, double costFactor) {
    Operator.Builder operator =
        Operator.builder(label)
            .requires(requires.toArray(Condition[]::new))
            .effect(effects.toArray(Effect[]::new))
            .cost(cost)
            .costFactor(costFactor)
            .maxCandidates(maxCandidates);
    if (extraCost != null) {
      operator.extraCost(extraCost, costReads.toArray(Key<?>[]::new));
    }
    if (candidates != null) {
      operator.parameters((EntityKey) (Key<?>) entityParameter, valueParameter);
    }
    return operator.build();
  }

  public Stream<KeyDef<?>> parameters() {
    return Stream.<@Nullable KeyDef<?>>of(entityParameter, valueParameter).filter(Objects::nonNull);
  }

  /** Returns the keys that it reads, outside its tree. */
  public Stream<KeyDef<?>> reads() {
    Set<KeyDef<?>> keys = new LinkedHashSet<>(costReads);
    Stream.concat(requires.stream(), interruptions.stream())
        .forEach(check -> keys.addAll(check.reads()));
    effects.stream().map(EffectDef::source).filter(Objects::nonNull).forEach(keys::add);
    claims.forEach(need -> keys.add(need.resource()));
    return keys.stream();
  }

  public boolean affects(KeyDef<?> key) {
    return effects.stream().anyMatch(change -> change.key() == key);
  }

  @Override
  public ActionBuilder requires(Condition... conditions) {
    requires.addAll(ConditionDef.flatten(List.of(conditions)));
    return this;
  }

  @Override
  public ActionBuilder requiresThroughout(Condition... conditions) {
    lasting.addAll(ConditionDef.flatten(List.of(conditions)));
    return requires(conditions);
  }

  @Override
  public ActionBuilder interruptedWhen(Condition... conditions) {
    Arrays.stream(conditions).map(ConditionDef.class::cast).forEach(interruptions::add);
    return this;
  }

  @Override
  public ActionBuilder effect(Effect... more) {
    Arrays.stream(more).map(EffectDef.class::cast).forEach(effects::add);
    return this;
  }

  @Override
  public ActionBuilder instantEffect(Effect... more) {
    Arrays.stream(more).map(EffectDef.class::cast).forEach(instantEffects::add);
    return effect(more);
  }

  @Override
  public ActionBuilder cost(double fixed) {
    cost = fixed;
    return this;
  }

  @Override
  public ActionBuilder extraCost(ToDoubleFunction<Facts> code, Key<?>... reads) {
    extraCost = code;
    costReads = KeyDef.all(reads);
    return this;
  }

  @Override
  public ActionBuilder forEach(Key<?> parameter, BiConsumer<Context, Candidates> code) {
    boolean isEntity = parameter instanceof EntityKey;
    entityParameter = isEntity ? KeyDef.of(parameter) : null;
    valueParameter = isEntity ? null : KeyDef.of(parameter);
    candidates = code;
    return this;
  }

  @Override
  public ActionBuilder forEach(
      EntityKey entity, Key<?> value, BiConsumer<Context, Candidates> code) {
    entityParameter = KeyDef.of(entity);
    valueParameter = KeyDef.of(value);
    candidates = code;
    return this;
  }

  @Override
  public ActionBuilder maxCandidates(int count) {
    maxCandidates = count;
    return this;
  }

  @Override
  public ActionBuilder claims(Claim kind, Key<?> resource, int amount, Claim.Span span) {
    claims.add(new ClaimNeed(kind, KeyDef.of(resource), amount, span));
    return this;
  }

  @Override
  public ActionBuilder runs(Tree performed) {
    tree = performed;
    return this;
  }

  @Override
  public ActionBuilder wraps(UnaryOperator<Tree> around) {
    if (tree == null) {
      throw new IllegalStateException("The action " + name + " needs runs(...) before wraps(...)");
    }
    return runs(around.apply(tree));
  }

  @Override
  public ActionBuilder posture(Posture held) {
    posture = requireNonNull(held);
    return this;
  }

  @Override
  public ActionBuilder patience(Duration time) {
    patienceMillis = Slot.millisOrForever(time);
    return this;
  }

  @Override
  public ActionBuilder outlivesTarget() {
    outlivesTarget = true;
    return this;
  }

  @Override
  public ActionBuilder byOrderOnly() {
    byOrderOnly = true;
    return this;
  }

  @Override
  public ActionBuilder backoff(Backoff policy) {
    backoffs.set(policy);
    return this;
  }

  @Override
  public ActionBuilder backoff(Reason reason, Backoff policy) {
    backoffs.set(reason, policy);
    return this;
  }
}
