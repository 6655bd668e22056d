package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.world.movement.Pets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mobs whose abilities leave gaps, and fights that must neither reset nor go on. */
class NoFreeRideTest {
  private final Arena arena =
      new Arena(
          "caster\ncombat: { abilities: [{ id: bolt, range: 12, spell: true }] }",
          "mortar\ncombat: { abilities: [{ id: shell, range: 12, min_range: 4 }] }",
          "random\ncombat: { abilities: [{ id: swipe, target: random }] }",
          "farthest\ncombat: { abilities: [{ id: swipe, target: farthest }] }",
          "nuker\ncombat: { abilities: [{ id: nuke, range: 20, cooldown_seconds: 30 }, { id: maul }] }",
          "pet\nfaction: players\ngoals: [Fight, FollowOwner]");

  @Test
  void silencesCannotBeChained() {
    long caster = arena.mob("caster", 100, 100);
    long player = arena.islander(108, 100);

    arena.run(
        30,
        tick -> {
          if (tick % 40 == 0) {
            arena.fights.control(caster, Control.SILENCE, player, 4000);
          }
        });

    assertThat(arena.count(caster, "bolt")).isGreaterThan(9);
  }

  @Test
  void oneThatIsHuggedInsideItsLeastRangeEvades() {
    long mortar = arena.mob("mortar", 100, 100);
    long player = arena.player(101, 100);

    arena.run(
        30,
        tick -> {
          arena.put(player, arena.x(mortar) + 1, arena.z(mortar));
          if (tick % 140 == 0) {
            arena.fights.reportHit(mortar, player, 1);
          }
        });

    assertThat(arena.log).anyMatch(event -> event.what().startsWith("evades"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "farthest"})
  void oneWithNoAttackForItsTargetStillClosesIn(String archetype) {
    long mob = arena.mob(archetype, 100, 100);
    arena.fights.reportHit(mob, arena.player(105, 100), 1);

    assertThat(arena.await(4, mob, "swipe")).isPositive();
  }

  @Test
  void aFoeWhoBlinksOutOfSightIsFollowed() {
    long mob = arena.mob("mob", 100, 100);
    long player = arena.player(112, 100);
    arena.fights.reportHit(mob, player, 1);
    arena.run(0.5);
    arena.put(player, 112, 114);

    arena.await(8, mob, "melee");
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
  }

  @Test
  void anEvadeFromALedgeDoesNotBypassALongCooldown() {
    long nuker = arena.mob("nuker", 100, 100);
    arena.fights.reportHit(nuker, arena.islander(108, 100), 1);

    arena.run(12);

    assertThat(arena.count(nuker, "nuke")).isOne();
    assertThat(arena.count(nuker, "evades UNREACHABLE")).isOne();
  }

  @ParameterizedTest
  @EnumSource(names = {"FOLLOW", "STAY"})
  void aPetCanBeCalledOff(Pets.Mode mode) {
    long pet = fightingPet(arena.player(98, 100));

    Pets.setMode(arena.context(pet), mode);
    arena.run(1);
    int blows = arena.count(pet, "melee");
    arena.run(10);

    assertThat(arena.count(pet, "melee")).isEqualTo(blows);
  }

  @Test
  void aPetCatchesUpWithAnOwnerWhoTeleportsOutOfAFight() {
    long owner = arena.player(98, 100);
    long pet = fightingPet(owner);

    arena.put(owner, 10, 10);

    assertThat(arena.runUntil(4, () -> arena.gap(pet, owner) < 4)).isPositive();
  }

  private long fightingPet(long owner) {
    long pet = arena.mob("pet", 100, 100);
    Pets.setOwner(arena.context(pet), owner);
    long dummy = arena.world.spawn("monsters", 103, 0, 100);
    arena.world.setToughness(dummy, 1000);
    arena.fights.pull(pet, dummy);
    arena.run(8);
    assertThat(arena.count(pet, "melee")).isGreaterThan(4);
    return pet;
  }
}
