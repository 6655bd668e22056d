package dev.bestir.world.internal.movement;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import dev.bestir.world.Bodies;
import dev.bestir.world.Navigator;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Footing;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.destination.Destination;
import dev.bestir.world.internal.destination.EntityTarget;
import dev.bestir.world.internal.destination.WalkTarget;
import dev.bestir.world.internal.path.BlockedWalks;
import dev.bestir.world.internal.path.DirectPath;
import dev.bestir.world.internal.path.PathCorridor;
import dev.bestir.world.internal.path.PathRequestQueue;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.route.RouteStatus;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drives every {@link Walk} of one engine. Each {@link #tick} resolves the walk's {@link
 * WalkTarget}, checks for arrival, sets a new goal if the target has moved far enough, and gives
 * the elapsed time to a {@link MoveBackend}. When a backend fails, the next in the engine's chain
 * takes over.
 *
 * <p><b>Stages.</b> {@link WalkState.Stage} says where a walk stands. Under the built-in navigator
 * it is WALKING at once if the straight way is clear, and otherwise AWAITING_ROUTE, ANSWERED and
 * then WALKING. It is LANDING during a jump, a drop, a portal or a fall. Under a host's navigator
 * it is WITH_HOST, and then ARRIVING until the body's position confirms the arrival.
 *
 * <p><b>Who moves the body.</b> The host owns every position, and each turn starts by reading it.
 * {@link BuiltInMover} has {@link PathStepper} work out the next one and write it with {@link
 * Bodies#move}. {@link HostMover} writes nothing: it starts the host's {@link Navigator} and polls
 * it. Below FULL detail the built-in navigator moves a body in steps of up to 1 s or 8 s.
 *
 * <p><b>Routes.</b> {@link DirectPath} first tries a straight line. Failing that, the walk joins
 * the {@link PathRequestQueue} and dozes. The queue searches within a budget on each tick, writes
 * the waypoints to the agent's {@link PathCorridor}, and stirs the agent.
 *
 * <p><b>Batch movement.</b> At FULL detail, a body on a straight segment towards a stationary
 * target is handed to {@link BatchMover}, and its leaf dozes. The batch moves all such bodies in
 * one loop, and stirs the leaf when the segment ends or anything is in the way.
 *
 * <p><b>Local avoidance.</b> A body steers round other bodies in {@link LocalAvoidance#sidestep},
 * which {@link PathStepper} calls for steps at FULL detail, in the batch or not. Apart from that,
 * {@code SocialField} can make routes through marks and bystanders cost more.
 *
 * <p><b>The body.</b> Every question about the terrain goes to the body's {@link Footing}, which is
 * a point on whole cells or a box among shapes. {@link DoorKeeper} tells the host of doors, and
 * {@link RescueMover} gets a body out of a block or deep water while its walk waits.
 *
 * <p><b>What is saved.</b> An agent's cells hold its {@link WalkState} and its corridor, a leaf's
 * hold the id of its walk, and the zone's hold the request queue and the batch. This object keeps
 * nothing between turns. A host's navigator isn't saved, so it is started again after a load.
 *
 * <p>An agent has one walk, and the leaf that holds its id owns it. A leaf that starts takes the
 * walk over with a new id, so the cancel of the leaf before it, which may come later, finds nothing
 * to stop.
 */
public final class WalkController {
  public static final Service<WalkController> SERVICE = Service.of(WalkController.class);

  private static final Cell.OfInt WALK_ID = Cell.ofShort("ticket");
  private static final Cell.OfLong RETARGETED_AT = Cell.ofTime("aimed_at");

  private static final long RETARGET_MILLIS = 400;
  private static final double RETARGET_DISTANCE = 0.5;

  /** A far goal must move by this share of its distance before the walk takes the new one. */
  private static final double RETARGET_SHARE = 0.15;

  private static final long BATCH_DOZE_MILLIS = 10_000;
  private static final long SHORTEST_STEP_MILLIS = 200;
  private static final long REDUCED_STEP_MILLIS = 1_000;
  private static final long REDUCED_STROLL_STEP_MILLIS = 4_000;
  private static final long BACKGROUND_STEP_MILLIS = 8_000;
  private static final long WAIT_MILLIS = 250;
  private static final long COARSE_WAIT_MILLIS = 1_000;
  private static final List<Reason> SHOWN_BY_THE_MAP =
      List.of(
          Walk.NO_ROUTE,
          Walk.START_BLOCKED,
          Walk.GOAL_BLOCKED,
          Walk.UNLOADED,
          Walk.AS_NEAR_AS_POSSIBLE);

  private final Bodies bodies;
  private final WorldGeometry geometry;
  private final BatchMover batch;
  private final MoveBackend[] chain;
  private final WalkTurn turn = new WalkTurn();
  private final WalkState state = turn.state;
  private final Destination destination = new Destination();

  /** Makes a controller that tries the backends in the order given. */
  public WalkController(
      Bodies bodies, WorldGeometry geometry, BatchMover batch, List<MoveBackend> chain) {
    this.bodies = bodies;
    this.geometry = geometry;
    this.batch = batch;
    this.chain = chain.toArray(MoveBackend[]::new);
  }

  /** Returns the controller of the context's engine. */
  public static WalkController of(Context context) {
    return context.service(SERVICE);
  }

  /** Returns the cells of a leaf that walks to a target. */
  public static List<Cell> cellsOf(WalkTarget target) {
    Stream<Cell> own = target.moves() ? Stream.of(WALK_ID, RETARGETED_AT) : Stream.of(WALK_ID);
    return Stream.concat(own, target.cells().stream()).toList();
  }

  /** Runs one turn of the calling leaf's walk, and starts that walk if it is new. */
  public Status tick(Context agent, WalkSpec walk) {
    WalkTarget target = walk.target();
    state.load(agent);
    boolean owned = ownsWalk(agent);
    target.resolve(agent, owned ? state.goal : Key.NONE, destination);
    long wanted = destination.place();
    double pace = walk.pace() * SpeedFactor.of(agent);
    if (owned
        && wanted == state.goal
        && agent.detail() == Detail.FULL
        && batch.keepsMoving(agent, pace)) {
      return agent.dozeUntil(agent.now() + BATCH_DOZE_MILLIS);
    }
    long millis = owned ? batch.remove(agent, state) : agent.elapsedMillis();
    double asked = walk.range(agent);
    if (!bodies.locate(agent.entity(), turn.pose)) {
      return failed(agent, owned, Walk.NO_BODY);
    }
    if (wanted == Key.NONE) {
      return failed(agent, owned, target.reasonForNoPlace(agent));
    }
    double range = WalkState.roundRange(Math.min(asked, destination.maxRange()));
    BodySpec body = BodySpec.of(agent);
    turn.speed = body.speed() * pace;
    turn.orNearest = walk.orNearest();
    turn.coarseStepMillis = coarseStepMillis(agent, walk);
    if ((!owned || target.moves())
        && geometry.reaches(
            agent, turn.pose, wanted, owned ? range : range + destination.slack())) {
      turn.timeLeft = owned || target.moves() ? 0 : agent.elapsedMillis();
      return arrived(agent, owned, target, asked);
    }
    if (SpeedFactor.takeChange(agent)) {
      // The time for which it was held isn't walked, and a host's navigator is told the new speed.
      millis = agent.isMoving() ? millis : 0;
      if (owned && backend() instanceof HostMover host) {
        host.changeSpeed(agent, turn);
      }
    }
    if (pace == 0) {
      agent.setMoving(false);
      agent.keepAlive();
      return target.moves() ? Status.RUNNING : agent.dozeUntil(agent.now() + BATCH_DOZE_MILLIS);
    }
    if (!owned) {
      batch.remove(agent, state);
      millis = WALK_ID.get(agent) == 0 ? millis : 0;
      state.begin(turn.pose);
      WALK_ID.set(agent, state.walkId);
      setGoal(agent, target, wanted, range);
      // Stored now, so that the cancel that follows a port's exception finds the walk.
      state.store(agent);
    } else if (target.moves() ? isDueToRetarget(agent, wanted, range) : wanted != state.goal) {
      setGoal(agent, target, wanted, range);
    }
    if (walk.stroll() && state.coarse && agent.detail() == Detail.FULL) {
      // Nobody waits for it, so it doesn't hurry to make up for the time since its last long step.
      state.owedMillis = 0;
      millis = 0;
    }
    Reason outcome = advance(agent, millis);
    if (Reason.DONE.equals(outcome) && (wanted != state.goal || range != state.range)) {
      setGoal(agent, target, wanted, range);
      outcome = advance(agent, turn.timeLeft);
    }
    if (outcome != null) {
      return outcome.equals(Reason.DONE)
          ? arrived(agent, true, target, asked)
          : blocked(agent, target, outcome);
    }
    state.store(agent);
    agent.setMoving(turn.moving);
    WalkState.STROLLING.set(agent, walk.stroll() && state.segmentEnd == state.goal);
    if (turn.mayBatch
        && target instanceof WalkTarget.Stationary stationary
        && batch.add(agent, turn, stationary instanceof WalkTarget.AtFact)) {
      return agent.dozeUntil(agent.now() + BATCH_DOZE_MILLIS);
    }
    if (turn.wakeAt == Key.NONE) {
      return Status.RUNNING;
    }
    return target.moves() ? closeIn(agent, target) : agent.dozeUntil(turn.wakeAt);
  }

  /** Returns the longest time between two moves of a body below FULL detail. */
  private static long coarseStepMillis(Context agent, WalkSpec walk) {
    if (agent.detail() == Detail.BACKGROUND) {
      return BACKGROUND_STEP_MILLIS;
    }
    if (walk.stroll()) {
      return REDUCED_STROLL_STEP_MILLIS;
    }
    // A chase takes half of it.
    return walk.target() instanceof EntityTarget ? 2 * REDUCED_STEP_MILLIS : REDUCED_STEP_MILLIS;
  }

  /**
   * An unseen chase in a straight line sleeps for half of its way, since the other may be coming to
   * meet it. One on a route doesn't, since it would lose that time each time it asks for another.
   */
  private Status closeIn(Context agent, WalkTarget target) {
    long millis = (turn.wakeAt - agent.now()) / 2;
    return target instanceof EntityTarget chase
            && !chase.follows()
            && state.coarse
            && state.stage == WalkState.Stage.WALKING
            && PathCorridor.TABLE.size(agent) == 0
            && millis > SHORTEST_STEP_MILLIS
        ? agent.dozeUntil(agent.now() + Math.min(millis, REDUCED_STEP_MILLIS))
        : Status.RUNNING;
  }

  /** Lets each navigator do its work for this tick. */
  public void beginTick(Context zone) {
    for (MoveBackend backend : chain) {
      backend.beginTick(zone);
    }
  }

  /** After a change to the terrain, has a watched body whose way is now blocked find another. */
  public void reviewRoute(Context agent) {
    Footing footing = geometry.footing(agent);
    if (footing != null
        && agent.detail() == Detail.FULL
        && isWalkingBuiltIn(agent)
        && bodies.locate(agent.entity(), turn.pose)
        && footing.settle(turn.pose)
        && footing.departure(turn.pose) == Poses.place(turn.pose)
        && !PathCorridor.isClearAhead(agent, footing, turn.pose, state)) {
      // With its route over and its goal not reached, the walk starts again.
      PathCorridor.TABLE.clear(agent);
      WalkState.PATH_STATUS.set(agent, RouteStatus.IDLE);
      state.segmentEnd = Poses.place(turn.pose);
      state.store(agent);
      batch.interrupt(agent);
    }
  }

  /** Ends the agent's walk, if the calling leaf still owns it. */
  public void cancel(Context agent) {
    state.load(agent);
    end(agent, ownsWalk(agent));
  }

  /** Ends the agent's walk, whose leaf a load has dropped. */
  public void abandon(Context agent) {
    state.load(agent);
    end(agent, state.stage != WalkState.Stage.NONE);
  }

  /** Rebuilds the batch after a load. */
  public void restore(Context zone) {
    batch.restore(zone, this::isWalkingBuiltIn);
  }

  /** Returns whether this engine's built-in navigator is moving the agent. */
  private boolean isWalkingBuiltIn(Context agent) {
    state.load(agent);
    return agent.isMoving()
        && state.stage == WalkState.Stage.WALKING
        && backend() instanceof BuiltInMover;
  }

  private boolean ownsWalk(Context agent) {
    return state.stage != WalkState.Stage.NONE && WALK_ID.get(agent) == state.walkId;
  }

  private boolean isDueToRetarget(Context agent, long wanted, double range) {
    if ((wanted == state.goal && range == state.range)
        || agent.now() < RETARGETED_AT.get(agent) + RETARGET_MILLIS) {
      return false;
    }
    // A route that is on its way is used first, or a busy queue would never deliver one.
    if (state.stage != WalkState.Stage.WALKING && state.stage != WalkState.Stage.WITH_HOST) {
      return false;
    }
    double far = RETARGET_SHARE * Places.distance(Poses.place(turn.pose), state.goal);
    return range != state.range
        || Places.distance(wanted, state.goal) > Math.max(RETARGET_DISTANCE, far);
  }

  private void setGoal(Context agent, WalkTarget target, long goal, double range) {
    if (state.stage != WalkState.Stage.NONE && state.navigator != 0) {
      backend().stop(agent);
    }
    if (target.moves()) {
      RETARGETED_AT.set(agent, agent.now());
    }
    state.goal = goal;
    state.range = range;
    state.navigator = 0;
    state.retries = 0;
    backend().start(agent, turn);
  }

  /** Gives the time to the current backend, and falls back on the next while they fail. */
  private @Nullable Reason advance(Context agent, long millis) {
    // A walk saved under other navigators starts again.
    boolean hosted =
        state.stage == WalkState.Stage.WITH_HOST || state.stage == WalkState.Stage.ARRIVING;
    if (hosted != backend() instanceof HostMover) {
      backend().start(agent, turn);
    }
    for (long time = millis; ; time = 0) {
      turn.clearResults();
      Reason outcome = backend().advance(agent, turn, time);
      if (outcome == null || outcome.equals(Reason.DONE) || state.navigator >= chain.length - 1) {
        return outcome;
      }
      backend().stop(agent);
      state.navigator++;
      state.retries = 0;
      state.stalledMillis = 0;
      backend().start(agent, turn);
    }
  }

  private MoveBackend backend() {
    return chain[Math.min(state.navigator, chain.length - 1)];
  }

  private Status arrived(Context agent, boolean owned, WalkTarget target, double range) {
    end(agent, owned);
    long unused = turn.timeLeft;
    return switch (target.onArrival(agent, range)) {
      case DONE -> agent.succeedWithTimeLeft(unused);
      case LOST -> agent.fail(Walk.LOST_TARGET);
      case CONTINUE -> Status.RUNNING;
      case WAIT -> {
        agent.keepAlive();
        yield agent.dozeUntil(
            agent.now() + (agent.detail() == Detail.FULL ? WAIT_MILLIS : COARSE_WAIT_MILLIS));
      }
    };
  }

  /** Ends a walk that found no way, and says what would be a reason to try again. */
  private Status blocked(Context agent, WalkTarget target, Reason reason) {
    boolean cutOff = backend() instanceof BuiltInMover && SHOWN_BY_THE_MAP.contains(reason);
    BlockedWalks.note(agent, state.goal, target.entity(agent), state.range, cutOff);
    Status failure = failed(agent, true, reason);
    return target instanceof WalkTarget.AtFact fact && !isTemporary(reason)
        ? agent.giveUpUntilChanged(reason, fact.key())
        : failure;
  }

  private Status failed(Context agent, boolean owned, Reason reason) {
    end(agent, owned);
    return isTemporary(reason) ? agent.fail(reason) : agent.giveUp(reason);
  }

  private static boolean isTemporary(Reason reason) {
    return reason.equals(Walk.LOST_TARGET)
        || reason.equals(Reason.TARGET_GONE)
        || reason.equals(Walk.NO_BODY);
  }

  private void end(Context agent, boolean owned) {
    if (owned) {
      batch.remove(agent, state);
      WalkState.STROLLING.set(agent, false);
      state.stage = WalkState.Stage.NONE;
      state.goal = Key.NONE;
      state.segmentEnd = Key.NONE;
      state.store(agent);
      agent.setMoving(false);
      backend().stop(agent);
    }
  }
}
