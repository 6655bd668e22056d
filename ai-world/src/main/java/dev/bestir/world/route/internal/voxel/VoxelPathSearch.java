package dev.bestir.world.route.internal.voxel;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.ExtraCost;
import dev.bestir.world.route.RouteStatus;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.graph.PausedSearches;
import dev.bestir.world.route.internal.search.FoundPath;
import dev.bestir.world.route.internal.search.PathSearch;
import dev.bestir.world.route.internal.search.SlicedPathSearch;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One search among voxels, run in slices. {@link VoxelAStar} looks for the route, and once that has
 * taken a while, {@link GoalFlood} gets half of the steps to prove that there is none.
 *
 * <p>The work comes in units of one node, and a unit costs a step for every four voxels that it
 * reads. It is done at once and paid off over the slices that follow, so the route and the count of
 * steps don't depend on the slicing. As in {@link SlicedPathSearch}, a change to terrain that has
 * been read sets progress to 0, which makes a replay exact.
 */
public final class VoxelPathSearch implements PathSearch, PausedSearches.Paused {
  /** About how many steps a walker's node costs. */
  public static final int STEPS_FOR_A_NODE = 16;

  private static final int READS_IN_A_STEP = 4;

  /** Most searches end within this many nodes, and need no flood. */
  private static final int HEAD_START = 32;

  /** Once the goal is known to be cut off, this many nodes that come no nearer end the search. */
  private static final int PATIENCE = 1_024;

  private final FoundPath route = new FoundPath();
  private final VoxelGoal goal = new VoxelGoal();
  private final VoxelAStar aStar = new VoxelAStar(goal);
  private final GoalFlood flood = new GoalFlood(goal, aStar.nodes);
  private final CellBox margin = new CellBox();
  private final WeakReference<PausedSearches.Paused> weakSelf = new WeakReference<>(this);
  private final int maxNodes;
  private @Nullable VoxelMoves moves;
  private @Nullable ExtraCost extra;
  private long from;
  private int limit;
  private boolean settlesForNearest;
  private RouteStatus status = RouteStatus.IDLE;
  private int steps;
  private int progress;
  private boolean paused;

  /** What the work done so far has shown. It becomes the status when its steps are paid. */
  private RouteStatus outcome = RouteStatus.IDLE;

  private GoalFlood.Verdict verdict = GoalFlood.Verdict.PENDING;
  private int owed;
  private int expanded;

  /** The steps that the flood is owed: as many as the route has had since its head start. */
  private int floodCredit;

  /** The goal's node once it is found, and until then the nearest to it. */
  private int best;

  private int sinceBest;

  public VoxelPathSearch(int maxNodes) {
    this.maxNodes = maxNodes;
  }

  public void begin(
      VoxelMoves moves,
      long from,
      double x,
      double y,
      double z,
      double range,
      int limit,
      @Nullable ExtraCost extra,
      boolean settlesForNearest) {
    end(RouteStatus.IDLE);
    goal.set(x, y, z, range);
    this.moves = moves;
    this.from = from;
    this.limit = limit;
    this.extra = extra;
    this.settlesForNearest = settlesForNearest;
    steps = 0;
    progress = 0;
    status = RouteStatus.SEARCHING;
  }

  @Override
  public RouteStatus status() {
    return status;
  }

  @Override
  public int steps() {
    return steps;
  }

  @Override
  public int progress() {
    return progress;
  }

  @Override
  public FoundPath route() {
    return route;
  }

  @Override
  public RouteStatus advance(int maxSteps, boolean useRegions) {
    for (int left = maxSteps; left > 0 && status == RouteStatus.SEARCHING; ) {
      int done = progress;
      if (done == 0 || owed == 0) {
        // If the host throws in the middle of a unit, the next slice starts over.
        progress = 0;
        owed = doUnit(requireNonNull(moves), done);
      }
      int paid = Math.min(owed, Math.min(left, limit - steps));
      owed -= paid;
      left -= paid;
      steps += paid;
      progress = done + paid;
      if (steps >= limit || (owed == 0 && outcome != RouteStatus.SEARCHING)) {
        conclude(outcome == RouteStatus.SEARCHING ? RouteStatus.LIMIT : outcome);
      }
    }
    if (status == RouteStatus.SEARCHING && !paused) {
      paused = true;
      requireNonNull(moves).links.paused.add(weakSelf);
    }
    return status;
  }

  @Override
  public void replay(int savedSteps, int savedProgress) {
    steps = savedSteps - savedProgress;
    advance(savedProgress, false);
  }

  @Override
  public void end(RouteStatus ending) {
    status = ending;
    route.clear();
    if (paused) {
      paused = false;
      requireNonNull(moves).links.paused.remove(weakSelf);
    }
  }

  @Override
  public boolean dependsOn(CellBox changed) {
    VoxelMoves graph = requireNonNull(moves);
    margin.set(changed);
    margin.grow(graph.body.width() + graph.span, graph.body.height() + graph.rise + graph.fall + 1);
    return progress > 0 && (margin.overlaps(aStar.reached) || margin.overlaps(flood.reached));
  }

  @Override
  public void startOver() {
    progress = 0;
  }

  /** Does one unit of work, and returns its cost in steps. */
  private int doUnit(VoxelMoves graph, int done) {
    long before = graph.collider.reads();
    boolean floods = done > 0 && verdict == GoalFlood.Verdict.PENDING && floodCredit > 0;
    if (done == 0) {
      outcome = start(graph);
    } else if (floods) {
      verdict = flood.advance(graph);
      outcome = isCutOff() && !settlesForNearest ? whyCutOff(graph) : outcome;
    } else {
      outcome = expand(graph);
    }
    int cost = 1 + (int) ((graph.collider.reads() - before) / READS_IN_A_STEP);
    floodCredit += floods ? -cost : expanded > HEAD_START ? cost : 0;
    return cost;
  }

  private RouteStatus start(VoxelMoves graph) {
    int x = Cells.x(from);
    int level = Cells.y(from);
    int z = Cells.z(from);
    aStar.reached.set(x, level, z, x, level, z);
    flood.start();
    expanded = 0;
    floodCredit = 0;
    best = VoxelNodes.NONE;
    sinceBest = 0;
    verdict = GoalFlood.Verdict.PENDING;
    double y = graph.heightNear(x, level, z);
    if (Double.isNaN(y)) {
      boolean loaded = graph.collider.voxel(x, level, z).isLoaded();
      return loaded ? RouteStatus.START_BLOCKED : RouteStatus.UNLOADED;
    }
    goal.locate(graph);
    aStar.start(graph, extra, x, y, z);
    if (goal.range == 0) {
      // The goal is one column, so a blocked one is found out at once.
      verdict = flood.advance(graph);
      verdict = flood.isEmpty() ? GoalFlood.Verdict.NO_GOAL : verdict;
    }
    return isCutOff() && !settlesForNearest ? whyCutOff(graph) : RouteStatus.SEARCHING;
  }

  private RouteStatus expand(VoxelMoves graph) {
    VoxelNodes nodes = aStar.nodes;
    int node = aStar.next();
    if (node == VoxelNodes.NONE || (isCutOff() && sinceBest++ > PATIENCE)) {
      return RouteStatus.UNREACHABLE;
    }
    if (goal.contains(graph, nodes.x(node), nodes.y(node), nodes.z(node))) {
      best = node;
      return RouteStatus.FOUND;
    }
    if (best == VoxelNodes.NONE || distanceOf(node) < distanceOf(best)) {
      best = node;
      sinceBest = 0;
    }
    if (nodes.size() >= maxNodes) {
      return RouteStatus.LIMIT;
    }
    expanded++;
    aStar.expand(node);
    return RouteStatus.SEARCHING;
  }

  private double distanceOf(int node) {
    return goal.distance(aStar.nodes.x(node), aStar.nodes.y(node), aStar.nodes.z(node));
  }

  private boolean isCutOff() {
    return verdict == GoalFlood.Verdict.CUT_OFF || verdict == GoalFlood.Verdict.NO_GOAL;
  }

  private RouteStatus whyCutOff(VoxelMoves graph) {
    if (verdict == GoalFlood.Verdict.CUT_OFF) {
      return RouteStatus.UNREACHABLE;
    }
    boolean loaded = graph.collider.voxel(goal.cellX, goal.cellY, goal.cellZ).isLoaded();
    return loaded ? RouteStatus.GOAL_BLOCKED : RouteStatus.UNLOADED;
  }

  private void conclude(RouteStatus ending) {
    boolean nearest = settlesForNearest && ending != RouteStatus.FOUND && best != VoxelNodes.NONE;
    end(nearest ? RouteStatus.NEAREST : ending);
    if (nearest || ending == RouteStatus.FOUND) {
      aStar.trace(best, route);
    }
  }
}
