package dev.bestir.townsfolk.town.internal.behaviour;

import dev.bestir.domain.Curve;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Triggers;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Context;
import java.util.List;

/**
 * How badly a need is felt, from 50 to 100 in tens, or 0 below that. Goals weigh this and not the
 * drive itself, so that a resident needs a turn only when it changes.
 *
 * @param rises whether more of the drive is worse
 */
record NeedLevel(RealKey drive, boolean rises, IntKey level, String feeling) {
  static final NeedLevel HUNGER =
      new NeedLevel(Townsfolk.HUNGER, true, Key.ofInt("hunger_level"), "hungry");
  static final NeedLevel FATIGUE =
      new NeedLevel(Townsfolk.ENERGY, false, Key.ofInt("fatigue_level"), "tired");
  static final NeedLevel COLD =
      new NeedLevel(Townsfolk.WARMTH, false, Key.ofInt("cold_level"), "cold");
  static final NeedLevel LONELINESS =
      new NeedLevel(Townsfolk.COMPANY, false, Key.ofInt("loneliness_level"), "lonely");
  static final NeedLevel BOREDOM =
      new NeedLevel(Townsfolk.FUN, false, Key.ofInt("boredom_level"), "bored");
  static final List<NeedLevel> ALL = List.of(HUNGER, FATIGUE, COLD, LONELINESS, BOREDOM);

  static final int LOWEST = 50;
  private static final int STEP = 10;

  /** Makes a goal's score rise with the level, from this share of its priority to all of it. */
  GoalBuilder weigh(GoalBuilder goal, double floor) {
    return goal.consider(level, Curve.linear(LOWEST, 100).withFloor(floor));
  }

  void sense(Context agent) {
    double lack = turned(agent.get(drive));
    agent.set(level, lack < LOWEST ? 0 : ((int) (lack / STEP)) * STEP);
  }

  void triggers(Context agent, Triggers triggers) {
    int now = agent.get(level);
    if (now < 100) {
      triggers.crossing(drive, turned(Math.max(LOWEST, now + STEP)));
    }
    if (now > 0) {
      triggers.crossing(drive, turned(now));
    }
  }

  private double turned(double value) {
    return rises ? value : 100 - value;
  }
}
