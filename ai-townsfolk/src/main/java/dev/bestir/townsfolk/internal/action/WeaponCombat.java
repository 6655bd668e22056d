package dev.bestir.townsfolk.internal.action;

import static java.time.Duration.ofSeconds;

import dev.bestir.combat.Weapon;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Attack;
import dev.bestir.world.Combat;
import dev.bestir.world.Walk;
import java.util.List;

/** The profile's {@code weapon}, and a hunter's use of it on prey. */
public final class WeaponCombat {
  public static final Field<String> ATTACK =
      Field.ofText("weapon.attack")
          .orElse("fist")
          .describedAs("The name of the attack that the host is given.");
  public static final Field<Double> RANGE =
      Field.ofReal("weapon.range", 1, 64).orElse(1.5).describedAs("The attack's reach, in cells.");

  public static final List<Weapon> WEAPONS =
      List.of(
          Weapon.of(
              agent -> agent.field(ATTACK),
              agent -> agent.field(RANGE),
              0,
              Cooldown.of("townsfolk:weapon"),
              1_000));

  private WeaponCombat() {}

  public static boolean belongsTo(Context agent, long entity, Field<List<String>> factions) {
    return agent.has(Combat.SERVICE)
        && agent.field(factions).contains(agent.service(Combat.SERVICE).faction(entity));
  }

  public static boolean isAlive(Context agent, long entity) {
    return entity != Key.NONE
        && (!agent.has(Combat.SERVICE) || agent.service(Combat.SERVICE).health(entity) > 0);
  }

  /**
   * Returns a tree that closes in and strikes until the target is dead, and fails if it is lost.
   * Its nodes are those that released saves have, whose hunters would otherwise lose their plans.
   */
  public static Tree fightToTheDeath(EntityKey target, double pace) {
    Tree dead = Trees.test("dead", agent -> !isAlive(agent, agent.get(target)));
    Tree approach =
        Walk.toEntity(target).within(agent -> agent.field(RANGE) * 0.8).atPace(pace).tree();
    Tree strike =
        Attack.on(target, agent -> agent.field(ATTACK), agent -> agent.field(RANGE)).tree();
    Tree round =
        Trees.sequence(
            Trees.invert(dead), approach, Trees.succeed(strike), Trees.waitFor(ofSeconds(1)));
    return Trees.selector(
        Trees.repeatForever(round),
        Trees.leaf(
            "see how it ended",
            agent ->
                isAlive(agent, agent.get(target)) ? agent.fail(Walk.LOST_TARGET) : Status.SUCCESS));
  }
}
