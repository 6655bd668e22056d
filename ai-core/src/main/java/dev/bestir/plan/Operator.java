package dev.bestir.plan;

import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.internal.OperatorDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An action as the planner sees it: what it requires, what it changes and what it costs. Immutable
 * and safe to share between threads.
 */
public sealed interface Operator permits OperatorDef {

  /** Starts an operator that requires nothing, changes nothing and costs 1. */
  static Builder builder(String name) {
    return new Builder(name);
  }

  /** Returns the name, which may be any text. */
  String name();

  /** Collects the parts of an operator. For one thread. */
  final class Builder {
    private static final int DEFAULT_MAX_CANDIDATES = 8;

    private final String name;
    private final List<Condition> conditions = new ArrayList<>();
    private final List<EffectDef> changes = new ArrayList<>();
    private double cost = 1;
    private double costFactor = 1;
    private @Nullable ToDoubleFunction<Facts> extraCost;
    private List<KeyDef<?>> costReads = List.of();
    private @Nullable KeyDef<?> entity;
    private @Nullable KeyDef<?> value;
    private int maxCandidates = DEFAULT_MAX_CANDIDATES;

    private Builder(String name) {
      this.name = Objects.requireNonNull(name, "name");
    }

    /** Adds conditions that must all hold before the step. */
    public Builder requires(Condition... more) {
      conditions.addAll(List.of(more));
      return this;
    }

    /** Adds effects. All of them read the state before the step. */
    public Builder effect(Effect... more) {
      for (Effect effect : List.of(more)) {
        changes.add((EffectDef) effect);
      }
      return this;
    }

    /**
     * Sets the fixed cost.
     *
     * @throws IllegalArgumentException unless it is finite, and zero or more
     */
    public Builder cost(double fixed) {
      cost = checked("cost", fixed);
      return this;
    }

    /**
     * Sets a cost that is added to the fixed one, and computed from the supposed state before the
     * step. The step can't be taken where the result is positive infinity, or while a key in {@code
     * reads} is unknown. A NaN or negative result makes the search throw an IllegalStateException.
     *
     * @param function a pure function of the keys in {@code reads}, and of no others. It may also
     *     be called on the start state, where the operator's conditions needn't hold.
     */
    public Builder extraCost(ToDoubleFunction<Facts> function, Key<?>... reads) {
      extraCost = Objects.requireNonNull(function, "function");
      costReads = KeyDef.all(reads);
      return this;
    }

    /**
     * Sets a factor on the whole cost: the fixed, the extra and the candidate's.
     *
     * @throws IllegalArgumentException unless it is finite, and zero or more
     */
    public Builder costFactor(double factor) {
      costFactor = checked("cost factor", factor);
      return this;
    }

    /**
     * Makes this a template, whose arguments come from a {@link Grounding}. In this operator's
     * conditions, copies and extra cost, a parameter's key reads as the candidate's argument.
     *
     * @param entityKey the key of the entity argument, or null for none
     * @param valueKey the place or int key of the value argument, or null for none
     * @throws IllegalArgumentException if the value's key is of another type
     */
    public Builder parameters(@Nullable EntityKey entityKey, @Nullable Key<?> valueKey) {
      if (valueKey != null && !(valueKey instanceof PlaceKey) && !(valueKey instanceof IntKey)) {
        throw new IllegalArgumentException(
            "The parameter '%s' of '%s' must be a place or an int".formatted(valueKey, name));
      }
      entity = entityKey == null ? null : KeyDef.of(entityKey);
      value = valueKey == null ? null : KeyDef.of(valueKey);
      return this;
    }

    /**
     * Sets how many of a template's candidates a search keeps; 8 unless set. It keeps those that
     * are cheapest from the start state, extra cost included, and among equals the first offered.
     *
     * @throws IllegalArgumentException if it is less than 1
     */
    public Builder maxCandidates(int most) {
      if (most < 1) {
        throw new IllegalArgumentException(
            "'%s' must keep at least 1 candidate, not %s".formatted(name, most));
      }
      maxCandidates = most;
      return this;
    }

    /**
     * Returns the operator.
     *
     * @throws IllegalArgumentException if two effects change one key, or one changes a parameter
     */
    public Operator build() {
      Set<KeyDef<?>> changed = new HashSet<>();
      for (EffectDef change : changes) {
        if (change.key().equals(entity) || change.key().equals(value)) {
          throw new IllegalArgumentException(
              "'%s' can't change its own parameter '%s'".formatted(name, change.key()));
        }
        if (!changed.add(change.key())) {
          throw new IllegalArgumentException(
              "'%s' has two effects on '%s'".formatted(name, change.key()));
        }
      }
      return new OperatorDef(
          name,
          ConditionDef.flatten(conditions),
          List.copyOf(changes),
          cost,
          costFactor,
          extraCost,
          costReads,
          entity,
          value,
          maxCandidates);
    }

    private double checked(String what, double number) {
      if (!Double.isFinite(number) || number < 0) {
        throw new IllegalArgumentException(
            "The %s of '%s' must be finite and not negative, not %s".formatted(what, name, number));
      }
      return number + 0.0;
    }
  }
}
