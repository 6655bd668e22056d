package dev.bestir.engine.internal.explain;

import static dev.bestir.engine.internal.model.AgentSlots.PLAN_CUT;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_COST;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.turn.AgentGrounding;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An agent's plan, and the choices around it, for its explanation. */
final class PlanReport {
  private static final int MOST_CANDIDATES = 20;

  private final AgentState agent;
  private final ClaimRegistry claims;

  private record Instance(CompiledAction action, long entity, long value, double cost) {
    boolean isSameAs(Instance other) {
      return action == other.action && entity == other.entity && value == other.value;
    }

    @Override
    public String toString() {
      String arguments = arguments(action, entity, value);
      return action.name + (arguments.isEmpty() ? "" : "(" + arguments + ")");
    }
  }

  /** The agent's facts, as one instance of an action sees them. */
  private final class WithArguments extends RawFacts {
    private final Instance instance;

    WithArguments(Instance instance) {
      this.instance = instance;
    }

    @Override
    public long raw(KeyDef<?> key) {
      return instance.action.resolve(agent, key, instance.entity, instance.value);
    }
  }

  PlanReport(AgentState agent, ClaimRegistry claims) {
    this.agent = agent;
    this.claims = claims;
  }

  static String arguments(CompiledAction action, long entity, long value) {
    return action
        .definition
        .parameters()
        .filter(key -> (key.type == ValueType.ENTITY ? entity : value) != Key.NONE)
        .map(key -> key + " " + key.format(key.type == ValueType.ENTITY ? entity : value))
        .collect(Collectors.joining(", "));
  }

  /** Returns a condition, with the values of its facts where it doesn't already show them. */
  static String withFacts(RawFacts facts, ConditionDef check) {
    if (check instanceof ConditionDef.Constant constant
        && facts.raw(constant.key) == constant.operand) {
      return check.toString();
    }
    return check
        + check.reads().stream()
            .map(key -> key + " is " + key.format(facts.raw(key)))
            .collect(Collectors.joining(", ", " (", ")"));
  }

  List<Explanation.Step> steps() {
    List<Instance> plan = new ArrayList<>();
    CompiledAction current = agent.action();
    long[] record = agent.record;
    if (current != null) {
      plan.add(
          new Instance(
              current,
              STEP_ENTITY.get(record),
              STEP_VALUE.get(record),
              StepQueue.cost((int) STEP_COST.get(record))));
    }
    StepQueue queue = StepQueue.PLAN;
    for (int step = 0; step < queue.size(agent); step++) {
      plan.add(
          new Instance(
              queue.action(agent, step),
              queue.entity(agent, step),
              queue.value(agent, step),
              StepQueue.cost(queue.costBits(agent, step))));
    }
    return IntStream.range(0, plan.size()).mapToObj(step -> report(plan, step)).toList();
  }

  /** Returns what the steps don't show about the running plan. */
  List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    int costBits =
        agent.action() == null
            ? StepQueue.PLAN.costBits(agent, 0)
            : (int) STEP_COST.get(agent.record);
    if (!StepQueue.isProved(costBits)) {
      caveats.add("its plan is a good one, and isn't proved cheapest");
    }
    if (PLAN_CUT.isSet(agent.record)) {
      caveats.add("its plan is longer than is shown, and the rest is planned after these steps");
    }
    return caveats;
  }

  private Explanation.Step report(List<Instance> plan, int position) {
    Instance step = plan.get(position);
    List<Instance> earlier = plan.subList(0, position);
    List<String> because =
        step.action.definition.requires.stream()
            .map(check -> because(check, step, earlier))
            .toList();
    List<String> alternatives = new ArrayList<>();
    try {
      for (Instance other : rivals(step.action)) {
        if (!other.isSameAs(step)) {
          String obstacle = obstacle(other);
          alternatives.add(other + " " + (obstacle.isEmpty() ? price(other) : obstacle));
        }
      }
    } catch (Throwable e) {
      alternatives.add("listing them throws " + e);
    }
    return new ExplanationRecords.Step(
        step.action.name,
        arguments(step.action, step.entity, step.value),
        step.cost,
        (int) plan.stream().skip(position).takeWhile(step::isSameAs).count(),
        because,
        List.copyOf(alternatives));
  }

  private String because(ConditionDef check, Instance step, List<Instance> earlier) {
    for (int i = earlier.size() - 1; i >= 0; i--) {
      if (check.reads().stream().anyMatch(earlier.get(i).action.definition::affects)) {
        return check + " (by step " + (i + 1) + ", " + earlier.get(i).action.name + ")";
      }
    }
    return withFacts(new WithArguments(step), check);
  }

  /** Returns why instances that could lead to the goal are being kept from the planner. */
  List<String> ruledOut(CompiledGoal goal) {
    Set<KeyDef<?>> needed =
        goal.definition.wants.stream()
            .flatMap(check -> check.reads().stream())
            .collect(Collectors.toCollection(HashSet::new));
    for (int known = -1; known != needed.size(); ) {
      known = needed.size();
      affecting(needed)
          .toList()
          .forEach(
              action -> action.definition.requires.forEach(check -> needed.addAll(check.reads())));
    }
    return affecting(needed)
        .flatMap(action -> instances(action).stream())
        .filter(instance -> !obstacle(instance).isEmpty())
        .map(instance -> instance + " " + obstacle(instance))
        .limit(MOST_CANDIDATES)
        .toList();
  }

  /** Returns the instances of the listed actions that have an effect in common with this one. */
  private List<Instance> rivals(CompiledAction action) {
    Set<KeyDef<?>> keys =
        action.definition.effects.stream()
            .<KeyDef<?>>map(EffectDef::key)
            .filter(key -> key.type != ValueType.PLACE)
            .collect(Collectors.toSet());
    return listed()
        .filter(
            other ->
                other == action
                    || other.definition.effects.stream()
                        .anyMatch(
                            change -> keys.contains(change.key()) && pullsWith(change, action)))
        .flatMap(other -> instances(other).stream())
        .limit(MOST_CANDIDATES)
        .toList();
  }

  private static boolean pullsWith(EffectDef change, CompiledAction action) {
    return action.definition.effects.stream()
        .anyMatch(
            own ->
                own.equals(change)
                    || (own.key() == change.key()
                        && own.kind() == EffectDef.Kind.ADD
                        && change.kind() == own.kind()
                        && (own.operand() < 0) == (change.operand() < 0)));
  }

  private Stream<CompiledAction> affecting(Set<KeyDef<?>> keys) {
    return listed().filter(action -> keys.stream().anyMatch(action.definition::affects));
  }

  private Stream<CompiledAction> listed() {
    return Arrays.stream(agent.archetype.actions).limit(agent.archetype.profile.actions().size());
  }

  private List<Instance> instances(CompiledAction action) {
    BiConsumer<Context, Candidates> code = action.definition.candidates;
    if (code == null) {
      return List.of(new Instance(action, Key.NONE, Key.NONE, 0));
    }
    List<Instance> offered = new ArrayList<>();
    code.accept(
        agent,
        new Candidates() {
          @Override
          public void offer(long argument, double cost) {
            boolean isEntity = action.definition.entityParameter != null;
            offer(isEntity ? argument : Key.NONE, isEntity ? Key.NONE : argument, cost);
          }

          @Override
          public void offer(long entity, long value, double cost) {
            offered.add(new Instance(action, entity, value, cost));
          }
        });
    offered.sort(Comparator.comparingDouble(Instance::cost));
    return offered;
  }

  private String obstacle(Instance instance) {
    int row = BackoffRows.blocking(agent, instance.action, instance.entity, instance.value);
    if (row >= 0) {
      return BackoffText.of(agent, row, instance.action);
    }
    ActionDef.ClaimNeed need =
        AgentGrounding.blockedClaim(agent, instance.action, instance.entity, instance.value);
    if (need == null) {
      return "";
    }
    List<Long> holders =
        claims.holders(agent, need.kind(), new WithArguments(instance).raw(need.resource()));
    return holders.isEmpty()
        ? "needs more " + need.kind() + " than there is"
        : "needs the "
            + need.kind()
            + " claimed by "
            + holders.stream().map(entity -> "#" + entity).collect(Collectors.joining(", "));
  }

  private String price(Instance instance) {
    ActionDef definition = instance.action.definition;
    RawFacts facts = new WithArguments(instance);
    if (!facts.knowsAll(definition.costReads.toArray(KeyDef<?>[]::new))) {
      return "has no cost that is known yet";
    }
    double extra = definition.extraCost == null ? 0 : definition.extraCost.applyAsDouble(facts);
    int unmet = ConditionDef.firstUnmet(instance.action.requires, facts);
    return "would cost "
        + Raw.format((definition.cost + instance.cost + extra) * instance.action.costFactor)
        + (unmet < 0 ? "" : ", and first needs " + instance.action.requires[unmet]);
  }
}
