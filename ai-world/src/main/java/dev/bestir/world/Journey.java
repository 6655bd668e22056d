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
final class Journey {
  static final Cell.OfInt TICKET = Cell.ofInt("ticket");
  static final Cell.OfLong AIMED_AT = Cell.ofTime("aimed_at");

  private static final long REAIM_MILLIS = 400;
  private static final double REAIM_DISTANCE = 0.5;

  /** A far goal must move by this share of its distance before the walk is aimed again. */
  private static final double REAIM_SHARE = 0.15;

  private static final long GLIDE_MILLIS = 10_000;
  private static final long REST_MILLIS = 250;
  private static final long UNSEEN_REST_MILLIS = 1_000;

  final Trip trip = new Trip();
  final Pose at = new Pose();
  double speed;

  /**
   * What a pilot says of its turn: whether the body moves, until when to doze, and time not used.
   */
  boolean moving;

  long wakeAt;
  long timeLeft;

  /** Whether the pilot has only to keep straight on for now. */
  boolean mayGlide;

  /** Whether the aim sensed its entity on this turn. */
  boolean sensed;

  private final Space space;
  private final Pilot[] chain;

  Journey(Space space, Navigation navigation) {
    this.space = space;
    Walker walker = new Walker(space);
    chain =
        navigation.chain.stream()
            .map(
                link ->
                    link.<Pilot>map(navigator -> new HostPilot(space, navigator)).orElse(walker))
            .toArray(Pilot[]::new);
  }

  Status tick(Context agent, Walk walk) {
    Aim aim = walk.aim;
    trip.load(agent);
    boolean mine = isMine(agent);
    long wanted = aim.place(agent, mine ? trip.goal : Key.NONE);
    if (mine
        && wanted == trip.goal
        && agent.detail() == Detail.FULL
        && space.glides.goesOn(agent, walk.pace)) {
      return agent.dozeUntil(agent.now() + GLIDE_MILLIS);
    }
    long millis = mine ? space.glides.leave(agent, trip) : agent.elapsedMillis();
    double asked = walk.range(agent);
    if (!space.bodies.locate(agent.entity(), at)) {
      return failed(agent, mine, Walk.NO_BODY);
    }
    if (wanted == Key.NONE) {
      return failed(agent, mine, aim.whenNowhere(agent));
    }
    double range = Trip.rounded(aim.range(this, asked));
    Body body = Body.of(agent);
    speed = body.speed() * walk.pace;
    if ((!mine || aim.moves())
        && space.reaches(at, body, wanted, mine ? range : range + aim.slack(this))) {
      timeLeft = mine || aim.moves() ? 0 : agent.elapsedMillis();
      return arrived(agent, mine, aim, asked);
    }
    if (!mine) {
      space.glides.leave(agent, trip);
      millis = TICKET.get(agent) == 0 ? millis : 0;
      trip.open(at);
      TICKET.set(agent, trip.ticket);
      aimAt(agent, aim, wanted, range);
      // Stored now, so that the cancel that follows a port's exception finds the walk.
      trip.store(agent);
    } else if (aim.moves() ? isDueToReaim(agent, wanted, range) : wanted != trip.goal) {
      aimAt(agent, aim, wanted, range);
    }
    Reason outcome = advance(agent, millis);
    if (Reason.DONE.equals(outcome) && (wanted != trip.goal || range != trip.range)) {
      aimAt(agent, aim, wanted, range);
      outcome = advance(agent, timeLeft);
    }
    if (outcome != null) {
      return outcome.equals(Reason.DONE)
          ? arrived(agent, true, aim, asked)
          : failed(agent, true, outcome);
    }
    trip.store(agent);
    agent.setMoving(moving);
    if (mayGlide
        && aim instanceof Aim.Steady steady
        && space.glides.enter(agent, this, steady instanceof Aim.AtFact)) {
      return agent.dozeUntil(agent.now() + GLIDE_MILLIS);
    }
    return wakeAt == Key.NONE || aim.moves() ? Status.RUNNING : agent.dozeUntil(wakeAt);
  }

  void cancel(Context agent) {
    trip.load(agent);
    end(agent, isMine(agent));
  }

  /** Returns whether the agent is on a walk that this engine's built-in navigator has. */
  boolean isOnFoot(Context agent) {
    trip.load(agent);
    return agent.isMoving() && trip.stage == Trip.Stage.WALKING && pilot() instanceof Walker;
  }

  private boolean isMine(Context agent) {
    return trip.stage != Trip.Stage.NONE && TICKET.get(agent) == trip.ticket;
  }

  private boolean isDueToReaim(Context agent, long wanted, double range) {
    if ((wanted == trip.goal && range == trip.range)
        || agent.now() < AIMED_AT.get(agent) + REAIM_MILLIS) {
      return false;
    }
    // A route that is on its way is used first, or a busy desk would never get to deliver one.
    if (trip.stage != Trip.Stage.WALKING && trip.stage != Trip.Stage.WITH_HOST) {
      return false;
    }
    double far = REAIM_SHARE * Places.distance(at.place(), trip.goal);
    return range != trip.range
        || Places.distance(wanted, trip.goal) > Math.max(REAIM_DISTANCE, far);
  }

  private void aimAt(Context agent, Aim aim, long goal, double range) {
    if (trip.stage != Trip.Stage.NONE && trip.link != 0) {
      pilot().stop(agent);
    }
    if (aim.moves()) {
      AIMED_AT.set(agent, agent.now());
    }
    trip.goal = goal;
    trip.range = range;
    trip.link = 0;
    trip.setbacks = 0;
    pilot().start(agent, this);
  }

  private @Nullable Reason advance(Context agent, long millis) {
    // A walk saved under other navigators starts again.
    boolean hosted = trip.stage == Trip.Stage.WITH_HOST || trip.stage == Trip.Stage.ARRIVING;
    if (hosted != pilot() instanceof HostPilot) {
      pilot().start(agent, this);
    }
    for (long time = millis; ; time = 0) {
      moving = false;
      mayGlide = false;
      wakeAt = Key.NONE;
      timeLeft = 0;
      Reason outcome = pilot().advance(agent, this, time);
      if (outcome == null || outcome.equals(Reason.DONE) || trip.link >= chain.length - 1) {
        return outcome;
      }
      pilot().stop(agent);
      trip.link++;
      trip.setbacks = 0;
      trip.stalled = 0;
      pilot().start(agent, this);
    }
  }

  private Pilot pilot() {
    return chain[Math.min(trip.link, chain.length - 1)];
  }

  private Status arrived(Context agent, boolean mine, Aim aim, double range) {
    end(agent, mine);
    long unused = timeLeft;
    return switch (aim.onArrival(agent, range)) {
      case DONE -> agent.succeedWithTimeLeft(unused);
      case LOST -> agent.fail(Walk.LOST_TARGET);
      case GO_ON -> Status.RUNNING;
      case REST -> {
        agent.keepAlive();
        yield agent.dozeUntil(
            agent.now() + (agent.detail() == Detail.FULL ? REST_MILLIS : UNSEEN_REST_MILLIS));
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
      space.glides.leave(agent, trip);
      trip.stage = Trip.Stage.NONE;
      trip.goal = Key.NONE;
      trip.leg = Key.NONE;
      trip.store(agent);
      agent.setMoving(false);
      pilot().stop(agent);
    }
  }
}
