package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.plan.internal.count.Resource;
import dev.bestir.plan.internal.count.Resource.Change;
import dev.bestir.plan.internal.count.Resource.Kind;
import dev.bestir.plan.internal.count.Resource.Threshold;
import dev.bestir.plan.internal.count.ResourceModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads a task as resources. A <i>counter</i> is an int key that a relevant operator adds to. An
 * atom that compares one with a constant, or with a fact that no operator changes, is a threshold
 * on its goods or its room. Every other atom is a resource of its own.
 */
final class ResourceAnalysis {
  private record Identity(Kind kind, int place) {}

  private record Bound(Draft resource, Threshold threshold) {}

  private record Effect(Change change, long amount) {}

  private static final class Draft {
    final List<Threshold> goal = new ArrayList<>();
    final Map<Integer, List<Threshold>> needs = new HashMap<>();
    final Map<Integer, Effect> effects = new TreeMap<>();
  }

  private static final Effect NO_EFFECT = new Effect(Change.ADD, 0);

  private final StateLayout layout;
  private final Set<KeyDef<?>> counters = new HashSet<>();
  private final Map<Identity, Draft> drafts = new LinkedHashMap<>();
  private final List<List<Bound>> boundsByAtom = new ArrayList<>();
  private int uses;

  private ResourceAnalysis(StateLayout layout) {
    this.layout = layout;
  }

  /** Returns null for a task in which no condition puts a threshold on a counter. */
  static @Nullable ResourceModel of(
      RelevanceAnalysis relevance, StateLayout layout, CompiledOperator[] moves) {
    ResourceAnalysis analysis = new ResourceAnalysis(layout);
    for (KeyDef<?> key : layout.keys) {
      if (key.type == ValueType.INT && layout.carries(key) && counts(relevance.changesTo(key))) {
        analysis.counters.add(key);
      }
    }
    return analysis.counters.isEmpty() ? null : analysis.model(relevance, moves);
  }

  private static boolean counts(List<EffectDef> changes) {
    return changes.stream().anyMatch(change -> change.kind() == EffectDef.Kind.ADD)
        && changes.stream().noneMatch(change -> change.operand() == Raw.UNKNOWN);
  }

  private @Nullable ResourceModel model(RelevanceAnalysis relevance, CompiledOperator[] moves) {
    for (int atom = 0; atom < relevance.atoms.size(); atom++) {
      List<Bound> bounds = boundsOf(relevance.atoms.get(atom));
      boundsByAtom.add(bounds.isEmpty() ? List.of(bound(Kind.CONDITION, atom, 1, null)) : bounds);
    }
    if (drafts.keySet().stream().allMatch(identity -> identity.kind == Kind.CONDITION)) {
      return null;
    }
    for (int atom : relevance.goal) {
      boundsByAtom.get(atom).forEach(bound -> bound.resource.goal.add(bound.threshold));
    }
    for (int move = 0; move < moves.length; move++) {
      addNeeds(move, moves[move]);
      addEffects(move, moves[move]);
    }
    List<Resource> resources = new ArrayList<>();
    drafts.forEach((identity, draft) -> resources.add(finish(identity, draft, resources.size())));
    return new ResourceModel(resources, moves.length);
  }

  private List<Bound> boundsOf(ConditionDef check) {
    if (check instanceof ConditionDef.Constant constant && counters.contains(constant.key)) {
      return bounds(constant.key, constant.op, constant.operand, null);
    }
    if (check instanceof ConditionDef.Pair pair) {
      if (counters.contains(pair.key) && !layout.carries(pair.other)) {
        return bounds(pair.key, pair.op, 0, pair.other);
      }
      if (counters.contains(pair.other) && !layout.carries(pair.key)) {
        return bounds(pair.other, mirrored(pair.op), 0, pair.key);
      }
    }
    return List.of();
  }

  private static ConditionDef.Op mirrored(ConditionDef.Op op) {
    return switch (op) {
      case AT_LEAST -> ConditionDef.Op.AT_MOST;
      case AT_MOST -> ConditionDef.Op.AT_LEAST;
      case ABOVE -> ConditionDef.Op.BELOW;
      case BELOW -> ConditionDef.Op.ABOVE;
      default -> op;
    };
  }

  private List<Bound> bounds(
      KeyDef<?> counter, ConditionDef.Op op, long constant, @Nullable KeyDef<?> fact) {
    int slot = layout.slot(counter, null);
    return switch (op) {
      case AT_LEAST -> List.of(bound(Kind.GOODS, slot, constant, fact));
      case ABOVE -> List.of(bound(Kind.GOODS, slot, constant + 1, fact));
      case AT_MOST -> List.of(bound(Kind.ROOM, slot, -constant, fact));
      case BELOW -> List.of(bound(Kind.ROOM, slot, 1 - constant, fact));
      case EQUAL ->
          List.of(bound(Kind.GOODS, slot, constant, fact), bound(Kind.ROOM, slot, -constant, fact));
      default -> List.of();
    };
  }

  private Bound bound(Kind kind, int place, long constant, @Nullable KeyDef<?> fact) {
    return new Bound(
        drafts.computeIfAbsent(new Identity(kind, place), unseen -> new Draft()),
        new Threshold(constant, fact == null ? Threshold.NO_SLOT : layout.slot(fact, null)));
  }

  private void addNeeds(int number, CompiledOperator move) {
    for (int atom : move.needs) {
      for (Bound bound : boundsByAtom.get(atom)) {
        bound
            .resource
            .needs
            .computeIfAbsent(number, first -> new ArrayList<>())
            .add(bound.threshold);
        bound.resource.effects.put(number, NO_EFFECT);
      }
    }
  }

  private void addEffects(int number, CompiledOperator move) {
    for (int atom : move.losses.atoms) {
      put(Kind.CONDITION, atom, number, new Effect(Change.SET, 0));
    }
    for (int atom : move.gains.atoms) {
      put(Kind.CONDITION, atom, number, new Effect(Change.SET, 1));
    }
    for (EffectDef change : move.operator.changes()) {
      if (counters.contains(change.key())) {
        Change how =
            switch (change.kind()) {
              case ADD -> Change.ADD;
              case SET -> Change.SET;
              case COPY -> Change.ANY;
            };
        int slot = layout.slot(change.key(), null);
        put(Kind.GOODS, slot, number, new Effect(how, change.operand()));
        put(Kind.ROOM, slot, number, new Effect(how, -change.operand()));
      }
    }
  }

  private void put(Kind kind, int place, int move, Effect effect) {
    Draft draft = drafts.get(new Identity(kind, place));
    if (draft != null) {
      draft.effects.put(move, effect);
    }
  }

  private Resource finish(Identity identity, Draft draft, int number) {
    List<Resource.Use> all = new ArrayList<>();
    draft.effects.forEach(
        (move, effect) -> {
          List<Threshold> needs = List.copyOf(draft.needs.getOrDefault(move, List.of()));
          all.add(new Resource.Use(uses++, move, number, needs, effect.change, effect.amount));
        });
    long lowest = 0;
    long highest = 1;
    if (identity.kind != Kind.CONDITION) {
      KeyDef<?> key = layout.keyAt(identity.place);
      lowest = identity.kind == Kind.GOODS ? key.min : -key.max;
      highest = identity.kind == Kind.GOODS ? key.max : -key.min;
    }
    return new Resource(
        identity.kind,
        identity.place,
        lowest == -Integer.MAX_VALUE ? Resource.UNBOUNDED : lowest,
        highest,
        List.copyOf(draft.goal),
        List.copyOf(all));
  }
}
