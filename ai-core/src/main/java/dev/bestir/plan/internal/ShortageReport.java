package dev.bestir.plan.internal;

import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Candidates;
import dev.bestir.plan.Grounding;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Planner;
import dev.bestir.plan.internal.count.RawMaterials;
import dev.bestir.plan.internal.count.Resource;
import dev.bestir.plan.internal.count.ResourceModel;
import dev.bestir.plan.internal.util.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Says what goods a hopeless task is short of. It lets raw materials appear from nowhere, at a high
 * price, and plans again: what that plan takes from nowhere is what is missing.
 */
final class ShortageReport {
  private static final double PRICE = 1000;

  private final CompiledTask task;
  private final ResourceModel model;
  private final RelaxedReachability relaxation;
  private final IntFunction<String> whyMoveFails;
  private final long[] start;
  private final RawMaterials raw;

  /** How often the plan makes each of the moves, and then how much it takes of each material. */
  private final long[] counts;

  record Supply(int place, double price) {}

  /** All that a task with supplies depends on, besides the task that it is made from. */
  record Variant(List<Integer> moves, List<Supply> supplies) {}

  /** The relaxation must hold the start state, and have been run from it. */
  ShortageReport(
      CompiledTask task,
      ResourceModel model,
      RelaxedReachability relaxation,
      IntFunction<String> whyMoveFails) {
    this.whyMoveFails = whyMoveFails;
    this.task = task;
    this.model = model;
    this.relaxation = relaxation;
    start = relaxation.state.packed;
    raw = new RawMaterials(model, start, this::isAvailable);
    counts = new long[raw.moves.size() + raw.materials.size()];
  }

  /** Returns a sentence for each material that is short; none if the obstacle is something else. */
  List<String> sentences(RawFacts facts, Grounding grounding) {
    if (raw.materials.isEmpty()) {
      return List.of();
    }
    PlanFinder finder = new PlanFinder(PlanFinder.DEFAULT_BYTES);
    CompiledTask supplied = withSupplies();
    finder.run(supplied, facts, renumbered(grounding), Planner.DEFAULT_LIMIT, true);
    finder.addCounts(supplied, counts);
    return IntStream.range(0, raw.materials.size())
        .filter(i -> counts[raw.moves.size() + i] > 0)
        .mapToObj(this::sentence)
        .toList();
  }

  /** A move that the relaxation never came to may only have been waiting for goods. */
  private boolean isAvailable(int move) {
    if (Bits.get(relaxation.enabled, move)) {
      return Bits.get(relaxation.usable, move);
    }
    return impossibleNeed(move).isEmpty();
  }

  /** Returns a condition of the move's that is false, and that nothing can bring about. */
  private Optional<Resource> impossibleNeed(int move) {
    return Arrays.stream(model.usesByMove[move])
        .filter(use -> !use.needs().isEmpty())
        .map(use -> model.resources[use.resource()])
        .filter(need -> need.kind() == Resource.Kind.CONDITION && need.level(start) == 0)
        .filter(need -> need.uses().stream().noneMatch(need::isHelpedBy))
        .findFirst();
  }

  private CompiledTask withSupplies() {
    // Of two that would do, name the one that is in stock.
    List<Supply> supplies =
        raw.materials.stream()
            .map(goods -> new Supply(goods.place(), goods.level(start) > 0 ? PRICE : PRICE * 1.25))
            .toList();
    return task.shortageTasks.get(new Variant(raw.moves, supplies), this::compile);
  }

  private CompiledTask compile(Variant variant) {
    List<Operator> operators = new ArrayList<>();
    variant.moves.forEach(move -> operators.add(task.moves[move].operator.atUnitCost()));
    for (Supply supply : variant.supplies) {
      IntKey key = (KeyDef.OfInt) task.layout.keyAt(supply.place);
      operators.add(Operator.builder("supply").effect(key.plus(1)).cost(supply.price).build());
    }
    List<Condition> goal =
        Arrays.stream(task.goal.atoms).<Condition>mapToObj(atom -> task.atoms[atom].check).toList();
    return new CompiledTask(new RelevanceAnalysis(operators, goal));
  }

  private Grounding renumbered(Grounding grounding) {
    return new Grounding() {
      @Override
      public void offer(int operator, Candidates out) {
        grounding.offer(task.moves[raw.moves.get(operator)].index, out);
      }

      @Override
      public boolean allows(int operator, long entity, long value) {
        return operator >= raw.moves.size()
            || grounding.allows(task.moves[raw.moves.get(operator)].index, entity, value);
      }
    };
  }

  private String sentence(int index) {
    Resource material = raw.materials.get(index);
    long missing = counts[raw.moves.size() + index];
    List<Resource.Use> consumers =
        material.uses().stream().filter(use -> use.amount() < 0 && count(use) > 0).toList();
    List<Resource.Use> products = consumers.size() == 1 ? products(consumers.get(0)) : List.of();
    if (products.size() == 1) {
      Resource product = model.resources[products.get(0).resource()];
      long batch = -consumers.get(0).amount();
      long unmade = (missing + batch - 1) / batch * products.get(0).amount() - surplus(product);
      if (unmade > 0) {
        return "The goal needs %s more %s, and nothing makes %s (%s short)%s."
            .formatted(unmade, key(product), key(material), missing, makersOf(material));
      }
    }
    return "The goal needs %s more %s, and nothing makes it%s."
        .formatted(missing, key(material), makersOf(material));
  }

  private List<Resource.Use> products(Resource.Use consumer) {
    return Arrays.stream(model.usesByMove[consumer.move()])
        .filter(use -> model.resources[use.resource()].kind() == Resource.Kind.GOODS)
        .filter(use -> use.change() == Resource.Change.ADD && use.amount() > 0)
        .toList();
  }

  /** Returns how much of it the plan leaves over, beyond what the goal and its moves need. */
  private long surplus(Resource goods) {
    long level = goods.level(start);
    long kept = Math.max(0, goods.highest(goods.goal(), start));
    for (Resource.Use use : goods.uses()) {
      if (use.change() == Resource.Change.ADD && count(use) > 0) {
        level += count(use) * use.amount();
        kept = Math.max(kept, goods.highest(use.needs(), start) + use.amount());
      }
    }
    return Math.max(0, level - kept);
  }

  private long count(Resource.Use use) {
    int operator = raw.moves.indexOf(use.move());
    return operator < 0 ? 0 : counts[operator];
  }

  /** Says why the moves that could make a raw material are no help, if there are any. */
  private String makersOf(Resource material) {
    List<Integer> makers =
        material.uses().stream().filter(material::isHelpedBy).map(Resource.Use::move).toList();
    return makers.stream()
        .filter(move -> !isAvailable(move))
        .findFirst()
        .map(move -> ": " + task.moves[move].operator + " " + whyUnavailable(move))
        .orElse(makers.isEmpty() ? "" : ", except from itself");
  }

  private String whyUnavailable(int move) {
    return impossibleNeed(move)
        .map(need -> "needs '" + task.atoms[need.place()].check + "'")
        .orElseGet(() -> whyMoveFails.apply(move));
  }

  private IntKey key(Resource goods) {
    return (KeyDef.OfInt) task.layout.keyAt(goods.place());
  }
}
