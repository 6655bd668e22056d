package dev.bestir.plan.internal.count;

import java.util.Arrays;
import java.util.List;

/**
 * Looks for the cheapest counts that can be put in order, by depth-first branch and cut on the
 * {@link StateEquation}.
 *
 * <p>Every plan's counts solve that program, and cost no more there than the plan does. So counts
 * that are cheapest, and replay at their own cost, are a cheapest plan; and if no counts balance,
 * there is no plan. A branch that it can neither close nor finish is <i>unsettled</i>: its counts
 * found no order, or cost more when replayed, or were beyond a limit. The answer is proved only if
 * no unsettled branch could be cheaper.
 */
public final class CountSearch {
  /** Once it has a plan and can't prove it, a search for a good one gets this part of its limit. */
  public static final int SHARE_FOR_IMPROVING = 16;

  /** How to search, and for what share of the limit: before there is a plan, and after. */
  private record Round(int cutsAtRoot, int cutsAtNode, double shareUntilPlan, double share) {
    /** Without cuts it proves little, so it only ever rounds up, which is quickest to a plan. */
    boolean dives() {
      return cutsAtRoot == 0;
    }
  }

  /**
   * Most programs are solved at once, and a few go badly under any one setting. So it starts over
   * with another, and keeps the best plan so far as its bound.
   */
  private static final Round[] ROUNDS = {
    new Round(60, 6, 0.25, 0.25),
    new Round(0, 0, 0.3, 0),
    new Round(12, 3, 0.2, 0.2),
    new Round(200, 20, 1, 1)
  };

  private static final int MOST_DEPTH = 400;

  /** Costs that are this near, relative to their size, differ only by rounding. */
  private static final double SAME_COST = 1e-12;

  /** How far a tableau's value may have drifted, relative to the costs that went into it. */
  private static final double DRIFT = 1e-9;

  private final PlanSimulator simulator;
  private final WorkMeter meter;
  private final long mostCells;
  private final StateEquation equation;
  private final LandmarkFinder landmarks;
  private final CountSequencer sequencer;
  private final RunRelocation relocation;
  private final SimplexTableau[] tableaus = new SimplexTableau[MOST_DEPTH];
  private long[] counts = {};
  private int[] weights = {};
  private long cellsInUse;
  private double costUnit;
  private double dearestMove;
  private int limit;
  private boolean takesGoodPlan;
  private long firstPlanAt;

  /** Whether counts that ignore room found no order, so that it has to start over. */
  private boolean mustCountRoom;

  private boolean metDeadEnd;

  /** The cheapest counts that were of a plan too long to write out, by move, and their cost. */
  private long[] longCounts = {};

  private double longCost;

  /** The least that a plan in an unsettled branch can cost. */
  private double unsettled;

  /** The same for the branches that this round couldn't finish, and that another might. */
  private double gaveUp;

  private Round round = ROUNDS[0];
  private long roundStart;

  public CountSearch(PlanSimulator simulator, WorkMeter meter, long mostBytes) {
    this.simulator = simulator;
    this.meter = meter;
    mostCells = mostBytes / Integer.BYTES;
    equation = new StateEquation(simulator, meter);
    landmarks = new LandmarkFinder(equation, meter);
    sequencer = new CountSequencer(equation, simulator, meter);
    relocation = new RunRelocation(simulator, meter);
  }

  /**
   * Leaves the best plan that it finds in the simulator, and returns whether that is proved
   * cheapest, or if there is none, whether there is proved to be none.
   *
   * @param good whether a plan that isn't proved cheapest is of any use
   */
  public boolean run(ResourceModel model, int mostSteps, boolean good) {
    limit = mostSteps;
    takesGoodPlan = good;
    firstPlanAt = -1;
    boolean settled = solve(model, false);
    return mustCountRoom ? solve(model, true) : settled;
  }

  /** Returns whether some counts found no order, in which case its plan is only a guess. */
  public boolean metDeadEnd() {
    return metDeadEnd;
  }

  /** Returns whether some counts were of a plan too long to write out. */
  public boolean metLongPlan() {
    return longCost < Double.POSITIVE_INFINITY;
  }

  /** Returns how often the cheapest such counts make the move. Only after {@link #metLongPlan}. */
  public long longCount(int move) {
    return longCounts[move];
  }

  private boolean solve(ResourceModel model, boolean withRoom) {
    mustCountRoom = false;
    metDeadEnd = false;
    longCost = Double.POSITIVE_INFINITY;
    meter.allow(limit);
    if (!equation.build(model, withRoom)) {
      return true;
    }
    cellsInUse = 0;
    long cells = (long) equation.rows * equation.columns;
    if (cells > mostCells || !meter.affords((double) cells)) {
      return false;
    }
    prepare();
    for (Round next : ROUNDS) {
      round = next;
      roundStart = meter.steps();
      unsettled = Double.POSITIVE_INFINITY;
      gaveUp = Double.POSITIVE_INFINITY;
      budget();
      fillRoot();
      explore(0);
      if (couldBeat(unsettled) || !couldBeat(gaveUp)) {
        break;
      }
    }
    return !couldBeat(unsettled) && !couldBeat(gaveUp);
  }

  private void prepare() {
    if (counts.length < equation.columns) {
      counts = new long[equation.moves.length];
      weights = new int[equation.moves.length];
    }
    if (longCounts.length < equation.columnOf.length) {
      longCounts = new long[equation.columnOf.length];
    }
    dearestMove = 0;
    for (int column = 0; column < equation.columns; column++) {
      dearestMove = Math.max(dearestMove, equation.costs[column]);
    }
    costUnit = equation.costUnit();
  }

  private void fillRoot() {
    SimplexTableau root = tableau(0);
    root.reset(equation.costs, equation.columns);
    for (int row = 0; row < equation.rows; row++) {
      if (equation.demands[row] > Resource.UNBOUNDED) {
        root.addDemand(equation.demands[row]);
        List<Resource.Use> uses = equation.resource(row).uses();
        for (int i = 0; i < uses.size(); i++) {
          int column = equation.columnOf[uses.get(i).move()];
          if (column >= 0) {
            root.addTerm(column, equation.gains[uses.get(i).id()]);
          }
        }
      }
    }
  }

  private void explore(int depth) {
    SimplexTableau tableau = tableaus[depth];
    int cuts = depth == 0 ? round.cutsAtRoot : round.cutsAtNode;
    while (true) {
      SimplexTableau.Status status = tableau.optimise(cutOff());
      if (status != SimplexTableau.Status.OPTIMAL) {
        if (status == SimplexTableau.Status.GAVE_UP) {
          giveUp(tableau.value);
        }
        return;
      }
      int fractional = tableau.nextFractional();
      if (fractional < 0) {
        examine(depth);
        return;
      }
      tableau.dropSlackCuts();
      if (cuts-- > 0 && tableau.addCut()) {
        continue;
      }
      // Rounding up first soon gives a plan, where raw goods can be had.
      if (round.dives()) {
        giveUp(tableau.value);
        tableau.addBranch(fractional, true);
        continue;
      }
      if (!openChild(depth)) {
        return;
      }
      tableaus[depth + 1].addBranch(fractional, true);
      exploreChild(depth);
      tableau.addBranch(fractional, false);
      cuts = round.cutsAtNode;
    }
  }

  /** Deals with counts that are whole, and the cheapest in their branch. */
  private void examine(int depth) {
    tableaus[depth].read(counts);
    if (landmarks.find(counts)) {
      branchOnLandmarks(depth);
      return;
    }
    double bound = 0;
    double length = 0;
    for (int column = 0; column < equation.columns; column++) {
      bound += equation.costs[column] * counts[column];
      length += (double) counts[column];
    }
    if (!couldBeat(unsettled)) {
      // A long plan may take more than a round's share to replay.
      meter.allow(limit);
    }
    if (!simulator.canHold(length)) {
      keepLongCounts(bound);
      leaveUnsettled(bound);
    } else if (!sequencer.order(counts)) {
      mustCountRoom = equation.ignoresRoom;
      metDeadEnd = true;
      leaveUnsettled(bound);
      branchOnDeadEnd(depth);
    } else {
      simulator.submit();
      firstPlanAt = firstPlanAt < 0 ? meter.steps() : firstPlanAt;
      // The two sums add the same costs in different ways.
      double enough = bound * (1 + Math.max(SAME_COST, length * Math.ulp(1.0)));
      if (simulator.cost() > enough) {
        leaveUnsettled(bound);
        relocation.improve(sequencer.runs, enough);
      }
      budget();
      if (takesGoodPlan && simulator.bestCost() > enough) {
        branchOnEachMove(depth);
      }
    }
  }

  private void keepLongCounts(double cost) {
    if (cost < longCost) {
      longCost = cost;
      Arrays.fill(longCounts, 0);
      for (int column = 0; column < equation.columns; column++) {
        longCounts[equation.moves[column]] = counts[column];
      }
    }
  }

  private void branchOnLandmarks(int depth) {
    for (int row = landmarks.nextNeed(0); row >= 0; row = landmarks.nextNeed(row + 1)) {
      exploreWith(depth, landmarks.meetNeed(row, weights));
      // The child has used both.
      tableaus[depth].read(counts);
      landmarks.find(counts);
    }
    landmarks.avoidNeeds(weights);
    exploreWith(depth, 0);
  }

  /** Guesses at counts that do have an order: more of what was lacking, or another recipe. */
  private void branchOnDeadEnd(int depth) {
    int stuck = sequencer.stuckColumn;
    if (stuck < 0) {
      return;
    }
    if (sequencer.stuckRow >= 0) {
      Arrays.fill(weights, 0, equation.columns, 0);
      long supplied = 0;
      List<Resource.Use> uses = equation.resource(sequencer.stuckRow).uses();
      for (int i = 0; i < uses.size(); i++) {
        int column = equation.columnOf[uses.get(i).move()];
        if (column >= 0 && equation.gains[uses.get(i).id()] > 0 && !sequencer.unfinished[column]) {
          weights[column] = 1;
          supplied += counts[column];
        }
      }
      exploreWith(depth, supplied + 1);
    }
    weighOnly(stuck, -1);
    exploreWith(depth, 0);
  }

  /** Tries doing without each move in turn, since its real cost may be what the counts missed. */
  private void branchOnEachMove(int depth) {
    SimplexTableau tableau = tableaus[depth];
    for (int column = equation.columns - 1; column >= 0 && !meter.isSpent(); column--) {
      if (counts[column] > 0 && !equation.isConnector(column)) {
        weighOnly(column, -1);
        exploreWith(depth, 0);
        weighOnly(column, 1);
        tableau.addConstraint(weights, 1);
        if (tableau.optimise(cutOff()) != SimplexTableau.Status.OPTIMAL) {
          return;
        }
        tableau.read(counts);
      }
    }
  }

  private void weighOnly(int column, int weight) {
    Arrays.fill(weights, 0, equation.columns, 0);
    weights[column] = weight;
  }

  /** Explores the part of a branch in which the weighted counts add up to at least so much. */
  private void exploreWith(int depth, long least) {
    if (openChild(depth)) {
      tableaus[depth + 1].addConstraint(weights, least);
      exploreChild(depth);
    }
  }

  /** Copies the tableau, or returns false if its whole branch is cut off or given up. */
  private boolean openChild(int depth) {
    SimplexTableau parent = tableaus[depth];
    if (parent.value >= cutOff()) {
      return false;
    }
    if (depth + 1 == MOST_DEPTH || cellsInUse + 2 * parent.size() > mostCells || meter.isSpent()) {
      giveUp(parent.value);
      return false;
    }
    tableau(depth + 1).copy(parent, cutOff());
    return true;
  }

  private void exploreChild(int depth) {
    long cells = tableaus[depth].size();
    cellsInUse += cells;
    explore(depth + 1);
    cellsInUse -= cells;
  }

  private SimplexTableau tableau(int depth) {
    if (tableaus[depth] == null) {
      tableaus[depth] = new SimplexTableau(meter);
    }
    return tableaus[depth];
  }

  /** Returns the value from which on a branch holds nothing of use. */
  private double cutOff() {
    double best = simulator.bestCost();
    double cutOff = best * (1 - SAME_COST);
    double drift = DRIFT * (best + dearestMove);
    if (costUnit > 4 * drift) {
      // Counts cost a whole number of units, so cheaper ones are cheaper by a whole unit.
      cutOff = (Math.ceil(cutOff / costUnit) - 1) * costUnit + drift;
    }
    // A plan that is dearer than an unsettled branch could never be proved.
    return takesGoodPlan ? cutOff : Math.min(cutOff, unsettled + DRIFT * (unsettled + dearestMove));
  }

  private void leaveUnsettled(double bound) {
    unsettled = Math.min(unsettled, bound);
    budget();
  }

  private void giveUp(double bound) {
    gaveUp = Math.min(gaveUp, bound);
  }

  private boolean couldBeat(double bound) {
    return bound < simulator.bestCost() * (1 - SAME_COST);
  }

  /** While no proof is in sight, half of the steps are left for A*. */
  private void budget() {
    if (mustCountRoom) {
      meter.allow(0);
    } else if (!couldBeat(unsettled)) {
      double share = firstPlanAt < 0 ? round.shareUntilPlan : round.share;
      meter.allow(Math.min(limit, roundStart + (long) (limit * share)));
    } else if (takesGoodPlan && firstPlanAt >= 0) {
      meter.allow(Math.min(limit, firstPlanAt + limit / SHARE_FOR_IMPROVING));
    } else {
      meter.allow(limit / 2);
    }
  }
}
