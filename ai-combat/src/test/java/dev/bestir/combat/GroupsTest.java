package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.world.WorldDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GroupsTest {
  static final String SOLDIER =
      """
      soldier
      combat:
        squad:
          roles: [{ role: hold }, { role: heal }, { role: suppress }, { role: flank, places: 2 }]
        abilities:
          - { id: mend, role: heal, range: 12, target: most_hurt_ally, cast_seconds: 1 }
          - { id: volley, role: suppress, range: 9 }
          - { id: shield, role: hold }
          - { id: stab, role: flank }
      """;

  static final String BOSS =
      """
      boss
      combat:
        enrage_seconds: 30
        phases: [{ health_below: 70, adds: [mob, mob] }, { health_below: 30 }]
        abilities:
          - { id: doom, enraged: true, range: 20 }
          - { id: quake, phases: [3], range: 8, cooldown_seconds: 3 }
          - { id: fist, phases: [1, 2] }
      """;

  @Test
  void aPullBringsTheLinkedWithinTheRadius() {
    Arena arena = new Arena();
    long pulled = arena.packed("mob", 100, 100, 1);
    long mate = arena.packed("mob", 80, 100, 1);
    long far = arena.packed("mob", 40, 100, 1);
    long stranger = arena.packed("mob", 98, 100, 2);
    arena.run(1);
    arena.fights.reportHit(pulled, arena.player(115, 100), 1);
    arena.run(0.2);
    assertThat(arena.goal(mate)).isEqualTo("Fight");
    arena.await(12, mate, "melee");
    assertThat(arena.subjects(pulled, "brings")).containsExactly(mate);
    assertThat(arena.count(far, "target") + arena.count(stranger, "target")).isZero();
  }

  @Test
  void aCallForHelpDoesNotChain() {
    Arena arena = new Arena("crier\nperception: { sight_radius: 3 }\ncombat: { help_radius: 8 }");
    long[] line =
        IntStream.range(0, 8).mapToLong(i -> arena.mob("crier", 100 - 6 * i, 100)).toArray();
    long player = arena.player(101, 100);
    arena.run(
        30,
        tick ->
            Arrays.stream(line)
                .filter(mob -> arena.gap(mob, player) < 3)
                .forEach(mob -> arena.fights.reportHit(mob, player, 1)));
    assertThat(Arrays.stream(line).filter(mob -> arena.count(mob, "target") > 0))
        .containsExactly(line[0], line[1]);
  }

  @Test
  void oneWhoseOwnFoeFallsJoinsItsPacksFight() {
    Arena arena = new Arena();
    long first = arena.packed("mob", 100, 100, 1);
    long second = arena.packed("mob", 120, 100, 1);
    long west = arena.player(99, 100);
    long east = arena.player(121, 100);
    arena.fights.reportHit(first, west, 50);
    arena.fights.reportHit(second, east, 50);
    arena.run(4);
    arena.fights.scaleThreat(first, east, 0);
    arena.world.remove(west);
    arena.run(8);
    assertThat(arena.subjects(first, "melee")).endsWith(east);
    assertThat(arena.count(first, "evades NO_FOES")).isZero();
  }

  @Test
  void aFightIsHeard() {
    Arena arena = new Arena("blind\nperception: { sight_radius: 0, hearing_radius: 30 }");
    arena.mob("mob", 100, 100);
    arena.player(101, 100);
    long near = arena.mob("blind", 94, 100);
    long far = arena.mob("blind", 80, 100);
    arena.run(5);
    assertThat(arena.engine.agent(near).facts().knows(WorldDomain.NOISE)).isTrue();
    assertThat(arena.engine.agent(far).facts().knows(WorldDomain.NOISE)).isFalse();
  }

  @Test
  void aSquadSharesOutItsRolesAndFillsOneThatFallsVacant() {
    Arena arena = new Arena(SOLDIER);
    arena.world.setHealing("mend", 1);
    long[] squad =
        IntStream.range(0, 5).mapToLong(i -> arena.packed("soldier", 93, 98 + i, 1)).toArray();
    long player = arena.player(100, 100);
    arena.world.damage(squad[0], 50, player);
    arena.run(10);
    long holder = only(arena, "shield");
    assertThat(arena.gap(only(arena, "volley"), player)).isGreaterThan(4.9);
    assertThat(arena.gap(only(arena, "mend"), player)).isGreaterThan(4.9);
    assertThat(arena.x(holder)).isLessThan(100);
    assertThat(users(arena, "stab"))
        .hasSize(2)
        .allSatisfy(
            flanker ->
                assertThat(
                        (arena.x(flanker) - 100) * (arena.x(holder) - 100)
                            + (arena.z(flanker) - 100) * (arena.z(holder) - 100))
                    .isNegative());
    arena.world.damage(holder, 100, player);
    arena.log.clear();
    arena.run(8);
    assertThat(only(arena, "shield")).isNotEqualTo(holder);
  }

  @Test
  void onlySoManyAttackAtOnceAndAllGetATurn() {
    Arena arena = new Arena("thug\ncombat: { squad: { attackers: 2 } }");
    IntStream.range(0, 5).forEach(i -> arena.packed("thug", 95, 98 + i, 1));
    arena.player(100, 100);
    arena.run(
        60,
        tick ->
            assertThat(
                    arena.log.stream()
                        .filter(
                            event ->
                                event.what().equals("melee")
                                    && event.time() > arena.engine.now() - 200))
                .hasSizeLessThanOrEqualTo(2));
    assertThat(users(arena, "melee")).hasSize(5);
    assertThat(arena.log.stream().filter(event -> event.what().equals("melee")))
        .hasSizeBetween(80, 125);
    assertThat(arena.log).noneMatch(event -> event.what().startsWith("evades"));
  }

  @Test
  void aBossGoesThroughEveryPhaseOnceAndItsAddsJoinIn() {
    Arena arena = new Arena(BOSS);
    long boss = arena.packed("boss", 100, 100, 1);
    long player = arena.player(101, 100);
    List<Long> adds = new ArrayList<>();
    arena.onEvent =
        event -> {
          if (event.what().equals("summons mob")) {
            adds.add(arena.packed("mob", 85, 100, 1));
          }
        };
    arena.run(5);
    assertThat(arena.count(boss, "quake")).isZero();
    arena.world.damage(boss, 80, player);
    arena.run(1);
    arena.world.heal(boss, 100);
    int fists = arena.count(boss, "fist");
    arena.run(2);
    arena.world.damage(boss, 80, player);
    arena.run(4);
    assertThat(arena.subjects(boss, "phase")).containsExactly(2L, 3L);
    assertThat(arena.count(boss, "fist")).isEqualTo(fists).isPositive();
    assertThat(arena.count(boss, "quake")).isEqualTo(3);
    assertThat(users(arena, "melee")).containsExactlyInAnyOrderElementsOf(adds).hasSize(2);
  }

  @Test
  void theEnrageTimerRunsFromThePullWhateverIsDoneToTheBoss() {
    Arena arena = new Arena(BOSS);
    long boss = arena.mob("boss", 100, 100);
    arena.run(20);
    long player = arena.player(101, 100);
    arena.await(2, boss, "target");
    arena.fights.control(boss, Control.STUN, player, 25_000);
    assertThat(arena.await(31, boss, "enraged")).isEqualTo(30);
    assertThat(arena.count(boss, "doom")).isLessThanOrEqualTo(1);
    arena.run(3);
    assertThat(arena.count(boss, "doom")).isBetween(3, 4);
  }

  private static List<Long> users(Arena arena, String ability) {
    return arena.log.stream()
        .filter(event -> event.what().equals(ability))
        .map(Arena.Event::entity)
        .distinct()
        .toList();
  }

  private static long only(Arena arena, String ability) {
    assertThat(users(arena, ability)).as(ability).hasSize(1);
    return users(arena, ability).get(0);
  }
}
