package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Intent;
import dev.bestir.combat.internal.state.Reachability;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries out an intent to chase or to go to a spot, and succeeds at once for any other. A walk
 * that finds no way is evidence about the foe, so the fight goes on and the sense decides.
 */
final class MoveLeaf implements Leaf {
  /** How often a chase asks whether there is now something better to do. */
  private static final long RECONSIDER_MILLIS = 500;

  /** A change of position is given up after this long, so that the agent gets back to fighting. */
  private static final long LONGEST_GO_MILLIS = 3_000;

  private final FightStyle style;
  private final boolean onlyClosing;
  private final Walk chase;
  private final Walk seek;
  private final Walk go;

  private MoveLeaf(FightStyle style, boolean onlyClosing) {
    this.style = style;
    this.onlyClosing = onlyClosing;
    chase = Walk.toEntity(CombatDomain.TARGET).within(MoveLeaf::range).atPace(style.pace);
    seek = Walk.to(CombatDomain.TARGET_PLACE).within(MoveLeaf::range).atPace(style.pace);
    go =
        Walk.to(agent -> FightState.get(agent, FightState.SPOT))
            .within(MoveLeaf::range)
            .atPace(style.pace);
  }

  /** The decorator keeps a failed walk's reason from ending the fight. */
  static Tree tree(FightStyle style, boolean onlyClosing) {
    return Trees.succeed(Trees.leaf("move", new MoveLeaf(style, onlyClosing)));
  }

  @Override
  public Status tick(Context agent) {
    Intent intent = FightState.intent(agent);
    Walk walk = walkFor(intent);
    if (walk == null) {
      return Status.SUCCESS;
    }
    Status status = Status.SUCCESS;
    if (goesOn(agent, intent)) {
      status = walk.tick(agent);
    } else {
      walk.cancel(agent);
    }
    if (status != Status.RUNNING && intent == Intent.GO) {
      CombatPositioning.pause(agent);
    } else if (status == Status.FAILURE) {
      chaseFailed(agent);
    } else if (status == Status.SUCCESS && FightState.intent(agent) == intent) {
      // The target may be out of range again by the next tick.
      TacticSelector.decide(agent, style, onlyClosing);
    }
    return status;
  }

  private boolean goesOn(Context agent, Intent intent) {
    if (!FightState.isWithinLeash(agent, WorldDomain.here(agent))) {
      agent.wake();
      return false;
    }
    long age = agent.now() - FightState.get(agent, FightState.DUE);
    if (intent == Intent.GO) {
      return age < LONGEST_GO_MILLIS && WorldDomain.speedFactor(agent) > 0;
    }
    if (age >= RECONSIDER_MILLIS) {
      TacticSelector.decide(agent, style, onlyClosing);
    }
    return FightState.intent(agent) == intent;
  }

  private @Nullable Walk walkFor(Intent intent) {
    return switch (intent) {
      case CHASE -> chase;
      case SEEK -> seek;
      case GO -> go;
      default -> null;
    };
  }

  private static void chaseFailed(Context agent) {
    FightState.unsettle(agent);
    long target = agent.get(CombatDomain.TARGET);
    int row = ThreatTable.find(agent, target);
    if (row >= 0) {
      long place = Noticing.lastSensed(agent, target);
      if (place != Key.NONE) {
        ThreatTable.locate(agent, row, place);
      }
      if (place == Key.NONE
          || (!Noticing.track(agent, target)
              && Places.distance(WorldDomain.here(agent), place) <= 2)) {
        ThreatTable.setStanding(agent, row, ThreatTable.Standing.LOST);
      } else {
        Reachability.chaseFailed(agent, row, range(agent));
      }
      agent.wake();
    }
  }

  @Override
  public void cancel(Context agent) {
    // The walks share their cells, so any of them ends the one under way.
    chase.cancel(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.of(chase, seek, go).flatMap(walk -> walk.cells().stream()).distinct().toList();
  }

  private static double range(Context agent) {
    return FightState.distance(agent, FightState.RANGE);
  }
}
