package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import java.util.List;

/** Tracking, killing and butchering whatever belongs to a faction that the profile calls prey. */
final class Hunting {
  /** It may be dead already: a carcass is the easiest prey. */
  static final EntityKey PREY = Key.ofEntity("prey");

  static final BoolKey PREY_IN_SIGHT = Key.ofBool("prey_in_sight");

  private static final Field<List<String>> FACTIONS =
      Field.ofList("prey_factions", Field.ofText("faction")).orElse(List.of());
  private static final Claim QUARRY = Claim.ofEntities("quarry");
  private static final Reason NO_PREY = Reason.of("found no prey");
  private static final double ROAM = 12;

  private static final Noticing.Filter IS_PREY =
      (agent, entity) -> isPrey(agent, entity) && QUARRY.available(agent, entity) > 0;

  private Hunting() {}

  static void declare(Vocabulary words) {
    words.fields(FACTIONS);
    IntKey meat = Good.MEAT.carried();
    Trades.supplying(words, "Hunt", Good.MEAT);
    Tree roam =
        Trees.sequence(
            Trees.succeed(
                Walk.to(agent -> Spots.random(agent, agent.get(Visits.AT), ROAM)).within(1).tree()),
            Trees.waitFor(ofSeconds(2)));
    Visits.leg(words, "track", Sites.Kind.HUNTING_GROUND, (agent, ground) -> 0)
        .requires(PREY_IN_SIGHT.isFalse())
        .effect(PREY_IN_SIGHT.set(true))
        .cost(20)
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.until(
                PREY_IN_SIGHT.isTrue(),
                Trees.sequence(
                    Walk.to(Visits.AT).within(ROAM / 2).tree(),
                    Trees.repeat(6, roam),
                    Trees.leaf("give up", agent -> agent.giveUp(NO_PREY)))));
    words
        .action("stalk")
        .requires(PREY_IN_SIGHT.isTrue(), meat.is(0))
        .claims(QUARRY, PREY, 1, Claim.Span.STEP)
        .effect(
            meat.plus(Job.BUTCHER.yields(Good.MEAT)),
            Survey.wanted(Good.MEAT).set(false),
            PREY_IN_SIGHT.set(false))
        .cost(30)
        .posture(Townsfolk.WORKING)
        .runs(
            Trees.sequence(
                Trees.timeout(ofSeconds(45), Fighting.toTheDeath(PREY, 1)),
                Trees.run("mark the kill", agent -> Noticing.reveal(agent, agent.get(PREY))),
                Walk.toEntity(PREY).within(Visits.REACH).tree(),
                Routine.busyFor(ofSeconds(15)),
                Visits.finish(Job.BUTCHER, PREY)));
  }

  static boolean isPrey(Context agent, long entity) {
    return Fighting.belongsTo(agent, entity, FACTIONS);
  }

  static void sense(Context agent) {
    long prey = agent.get(PREY);
    if (agent.field(FACTIONS).isEmpty() || !agent.is(Townsfolk.WORKING_HOURS)) {
      prey = Key.NONE;
    } else if (prey != Key.NONE && QUARRY.held(agent, prey) > 0) {
      Noticing.track(agent, prey);
    } else {
      prey = Noticing.notice(agent, IS_PREY);
    }
    agent.set(PREY, prey);
    agent.set(PREY_IN_SIGHT, prey != Key.NONE);
  }
}
