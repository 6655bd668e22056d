package dev.bestir.world;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a {@link Walk}: it asks the aim where to, decides whether to aim again, and goes down
 * the chain of navigators.
 *
 * <p>An agent has one trip, and the leaf that holds its ticket owns it. A leaf that starts takes
 * the trip over, so the cancel of the leaf before it, which may come later, finds nothing to stop.
 */
final class WalkController {
  static final Cell.OfInt WALK_ID = Cell.ofInt("ticket");
  static final Cell.OfLong RETARGETED_AT = Cell.ofTime("aimed_at");

  private static final long RETARGET_MILLIS = 400;
  private static final double RETARGET_DISTANCE = 0.5;

  /** A far goal must move by this share of its distance before the walk is aimed again. */
  private static final double RETARGET_SHARE = 0.15;

  private static final long BATCH_DOZE_MILLIS = 10_000;
  private static final long REST_MILLIS = 250;
  private static final long COARSE_REST_MILLIS = 1_000;

  final WalkState state = new WalkState();
  final Pose at = new Pose();
  double speed;

  /**
   * What a pilot says of its turn: whether the body moves, until when to doze, and time not used.
   */
  boolean moving;

  long wakeAt;
  long timeLeft;

  /** Whether the pilot has only to keep straight on for now. */
  boolean mayBatch;

  /** Whether the aim sensed its entity on this turn. */
  boolean sensed;

  private final WorldGeometry geometry;
  private final MoveBackend[] chain;

  WalkController(WorldGeometry geometry, Navigation navigation) {
    this.geometry = geometry;
    BuiltInMover walker = new BuiltInMover(geometry);
    chain =
        navigation.chain.stream()
            .map(
                link ->
                    link.<MoveBackend>map(navigator -> new HostMover(geometry, navigator))
                        .orElse(walker))
            .toArray(MoveBackend[]::new);
  }

  Status tick(Context agent, Walk walk) {
    WalkTarget target = walk.target;
    state.load(agent);
    boolean mine = ownsWalk(agent);
    long wanted = target.place(agent, mine ? state.goal : Key.NONE);
    if (mine
        && wanted == state.goal
        && agent.detail() == Detail.FULL
        && geometry.glides.keepsMoving(agent, walk.pace)) {
      return agent.dozeUntil(agent.now() + BATCH_DOZE_MILLIS);
    }
    long millis = mine ? geometry.glides.remove(agent, state) : agent.elapsedMillis();
    double asked = walk.range(agent);
    if (!geometry.bodies.locate(agent.entity(), at)) {
      return failed(agent, mine, Walk.NO_BODY);
    }
    if (wanted == Key.NONE) {
      return failed(agent, mine, target.reasonForNoPlace(agent));
    }
    double range = WalkState.roundRange(target.range(this, asked));
    BodySpec body = BodySpec.of(agent);
    speed = body.speed() * walk.pace;
    if ((!mine || target.moves())
        && geometry.reaches(at, body, wanted, mine ? range : range + target.slack(this))) {
      timeLeft = mine || target.moves() ? 0 : agent.elapsedMillis();
      return arrived(agent, mine, target, asked);
    }
    if (!mine) {
      geometry.glides.remove(agent, state);
      millis = WALK_ID.get(agent) == 0 ? millis : 0;
      state.begin(at);
      WALK_ID.set(agent, state.walkId);
      setGoal(agent, target, wanted, range);
      // Stored now, so that the cancel that follows a port's exception finds the walk.
      state.store(agent);
    } else if (target.moves() ? isDueToRetarget(agent, wanted, range) : wanted != state.goal) {
      setGoal(agent, target, wanted, range);
    }
    Reason outcome = advance(agent, millis);
    if (Reason.DONE.equals(outcome) && (wanted != state.goal || range != state.range)) {
      setGoal(agent, target, wanted, range);
      outcome = advance(agent, timeLeft);
    }
    if (outcome != null) {
      return outcome.equals(Reason.DONE)
          ? arrived(agent, true, target, asked)
          : failed(agent, true, outcome);
    }
    state.store(agent);
    agent.setMoving(moving);
    if (mayBatch
        && target instanceof WalkTarget.Stationary steady
        && geometry.glides.add(agent, this, steady instanceof WalkTarget.AtFact)) {
      return agent.dozeUntil(agent.now() + BATCH_DOZE_MILLIS);
    }
    return wakeAt == Key.NONE || target.moves() ? Status.RUNNING : agent.dozeUntil(wakeAt);
  }

  void cancel(Context agent) {
    state.load(agent);
    end(agent, ownsWalk(agent));
  }

  /** Returns whether the agent is on a walk that this engine's built-in navigator has. */
  boolean isWalkingBuiltIn(Context agent) {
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
    // A route that is on its way is used first, or a busy desk would never get to deliver one.
    if (state.stage != WalkState.Stage.WALKING && state.stage != WalkState.Stage.WITH_HOST) {
      return false;
    }
    double far = RETARGET_SHARE * Places.distance(at.place(), state.goal);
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
    backend().start(agent, this);
  }

  private @Nullable Reason advance(Context agent, long millis) {
    // A walk saved under other navigators starts again.
    boolean hosted =
        state.stage == WalkState.Stage.WITH_HOST || state.stage == WalkState.Stage.ARRIVING;
    if (hosted != backend() instanceof HostMover) {
      backend().start(agent, this);
    }
    for (long time = millis; ; time = 0) {
      moving = false;
      mayBatch = false;
      wakeAt = Key.NONE;
      timeLeft = 0;
      Reason outcome = backend().advance(agent, this, time);
      if (outcome == null || outcome.equals(Reason.DONE) || state.navigator >= chain.length - 1) {
        return outcome;
      }
      backend().stop(agent);
      state.navigator++;
      state.retries = 0;
      state.stalledMillis = 0;
      backend().start(agent, this);
    }
  }

  private MoveBackend backend() {
    return chain[Math.min(state.navigator, chain.length - 1)];
  }

  private Status arrived(Context agent, boolean mine, WalkTarget target, double range) {
    end(agent, mine);
    long unused = timeLeft;
    return switch (target.onArrival(agent, range)) {
      case DONE -> agent.succeedWithTimeLeft(unused);
      case LOST -> agent.fail(Walk.LOST_TARGET);
      case CONTINUE -> Status.RUNNING;
      case WAIT -> {
        agent.keepAlive();
        yield agent.dozeUntil(
            agent.now() + (agent.detail() == Detail.FULL ? REST_MILLIS : COARSE_REST_MILLIS));
      }
    };
  }

  private Status failed(Context agent, boolean mine, Reason reason) {
    end(agent, mine);
    boolean passing =
        reason.equals(Walk.LOST_TARGET)
            || reason.equals(Reason.TARGET_GONE)
            || reason.equals(Walk.NO_BODY);
    return passing ? agent.fail(reason) : agent.giveUp(reason);
  }

  private void end(Context agent, boolean mine) {
    if (mine) {
      geometry.glides.remove(agent, state);
      state.stage = WalkState.Stage.NONE;
      state.goal = Key.NONE;
      state.segmentEnd = Key.NONE;
      state.store(agent);
      agent.setMoving(false);
      backend().stop(agent);
    }
  }
}
