package dev.bestir.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a fighter that stands still makes of lost health, and how long it keeps a foe in mind. */
class FeelingAndForgettingTest {
  private static final String SENTRY =
      """
      identifier: sentry
      faction: monsters
      perception: { sight_radius: 10, cone_cosine: -1, aggro_memory_seconds: 20 }
      combat: { threat: { half_life_seconds: 0 } }
      body: { speed: 2.5 }
      goals: [Stand]
      """;

  private final Arena arena = new Arena();
  private final long sentry;
  private Fighter.Alertness alertness = Fighter.Alertness.WATCHFUL;
  private boolean afraid;
  private Detail tier = Detail.FULL;

  FeelingAndForgettingTest() {
    List<Weapon> fists =
        List.of(Weapon.of(me -> "melee", me -> 1.5, 0, Cooldown.of("fists"), 1000));
    Fighter fighter = Fighter.of(me -> fists);
    arena
        .builder
        .profiles(Profiles.ofText("sentry", SENTRY))
        .domain(
            Domain.of(
                "sentries",
                words -> {
                  words.uses(new CombatDomain());
                  Fighter.declareSense(words, "watch", me -> fighter.sense(me, alertness, afraid));
                  words.goal("Stand").priority(1).runs(Trees.waitFor(Duration.ofHours(1)));
                }));
    arena.engine = arena.builder.detail((entity, current) -> tier).build();
    arena.world.connect(arena.engine);
    arena.fights = Fights.of(arena.engine);
    sentry = arena.mob("sentry", 100, 100);
    arena.run(1);
  }

  private double threat(long foe) {
    return arena.fights.threat(sentry, foe);
  }

  private boolean is(BoolKey fact) {
    return arena.context(sentry).is(fact);
  }

  private long targetPlace() {
    return arena.context(sentry).get(CombatDomain.TARGET_PLACE);
  }

  private void post(long attacker) {
    arena.engine.inbox().postFact(sentry, WorldDomain.ATTACKER, attacker);
  }

  /** Takes health with no attacker, and has the sentry notice on the next tick. */
  private void burn(double percent) {
    arena.world.damage(sentry, percent, Key.NONE);
    arena.engine.agent(sentry).senseAgain();
    arena.run(0.05);
  }

  @Test
  void healthThatGoesJustBeforeAHitIsPostedCountsAsThatHit() {
    long archer = arena.player(120, 100);
    burn(7);
    burn(5);
    post(archer);
    arena.run(1);

    assertThat(threat(archer)).isCloseTo(12, within(0.03));
    assertThat(is(CombatDomain.HARMED)).isFalse();
  }

  @Test
  void healthThatGoesJustAfterAHitCountsForTheLatestAttacker() {
    long first = arena.player(120, 100);
    long second = arena.player(80, 100);
    post(first);
    arena.run(0.05);
    burn(3);
    post(second);
    arena.run(0.25);
    burn(7);

    assertThat(threat(first)).isCloseTo(3.1, within(0.02));
    assertThat(threat(second)).isCloseTo(7.1, within(0.02));
  }

  @Test
  void healthThatGoesLongAfterAHitIsHarm() {
    long archer = arena.player(120, 100);
    post(archer);
    arena.run(2);
    burn(7);
    arena.run(0.5);

    assertThat(threat(archer)).isCloseTo(0.1, within(0.02));
    assertThat(is(CombatDomain.HARMED)).isTrue();
  }

  @Test
  void harmIsFeltOnceNoHitHasExplainedItAndLastsTwoAndAHalfSeconds() {
    burn(7);

    assertThat(arena.runUntil(1, () -> is(CombatDomain.HARMED))).isEqualTo(0.3);
    assertThat(arena.runUntil(5, () -> !is(CombatDomain.HARMED))).isEqualTo(2.5);
  }

  @Test
  void itKeepsRunningFromWhereTheHarmBegan() {
    burn(1);
    arena.run(1);
    double distance = arena.distance(sentry, 100, 100);
    for (int second = 0; second < 10; second++) {
      burn(1);
      arena.run(0.95);
    }

    assertThat(arena.distance(sentry, 100, 100) - distance).isGreaterThan(25);
  }

  @ParameterizedTest
  @ValueSource(strings = {"itself", "the dead", "afar"})
  void aHitWithNobodyToFightIsHarm(String from) {
    long attacker = from.equals("itself") ? sentry : arena.player(120, 100);
    if (from.equals("the dead")) {
      arena.world.remove(attacker);
    } else if (from.equals("afar")) {
      arena.fights.reportHit(sentry, attacker, 5);
      arena.run(1);
      arena.put(attacker, 160, 100);
    }
    arena.fights.reportHit(sentry, attacker, 5);
    arena.run(0.05);

    assertThat(is(CombatDomain.HARMED)).isTrue();
    assertThat(targetPlace()).isEqualTo(Key.NONE);
  }

  @Test
  void aHitFromOutOfSightGivesThePlaceThatItCameFromAndNoLaterOne() {
    long archer = arena.player(120, 100);
    arena.fights.reportHit(sentry, archer, 5);
    arena.put(archer, 120, 110);
    arena.run(2);

    assertThat(targetPlace()).isEqualTo(Places.of(120, 0, 100));
    assertThat(is(CombatDomain.ENEMY_VISIBLE)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 5})
  void aFoeInSightIsFollowedAndKeptButItsProvocationIsForgotten(double distance) {
    alertness = Fighter.Alertness.AWAKE;
    long player = arena.player(100 + distance, 100);
    arena.fights.reportHit(sentry, player, 50);
    arena.run(1);
    arena.put(player, 100, 100 + distance);

    assertThat(arena.runUntil(25, () -> !is(CombatDomain.PROVOKED))).isBetween(19.0, 19.5);
    assertThat(threat(player)).isEqualTo(0.001);
    assertThat(targetPlace()).isEqualTo(Places.of(100, 0, 100 + distance));
    assertThat(is(CombatDomain.ENEMY_VISIBLE)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, 5, 20",
    "true, false, 0.5, 20",
    "false, false, 0.5, 10",
    "false, true, 9, 10",
    "true, true, 9, 20"
  })
  void aFoeThatItOnlySawAndHasLostOrGotAwayFromIsForgottenInHalfTheTime(
      boolean provoked, boolean flees, double lastSeenAt, double memory) {
    afraid = flees;
    long player = arena.player(100 + lastSeenAt, 100);
    arena.run(1);
    if (provoked) {
      arena.fights.reportHit(sentry, player, 5);
    }
    arena.run(0.05);
    arena.put(player, 190, 190);
    if (flees) {
      arena.put(sentry, 70, 100);
    }

    assertThat(arena.runUntil(25, () -> threat(player) == 0)).isCloseTo(memory, within(0.55));
  }

  @Test
  void aTrailThatHasEndedIsTakenUpWhenTheFoeIsSeenAgain() {
    long player = arena.player(100.5, 100);
    arena.run(1);
    arena.put(player, 190, 190);
    arena.run(1);
    assertThat(is(CombatDomain.ON_TRAIL)).isFalse();
    arena.put(player, 120, 100);
    arena.fights.pull(sentry, player);
    arena.run(0.05);

    assertThat(is(CombatDomain.ON_TRAIL)).isTrue();
  }

  @Test
  void ofThoseThatItOnlySawItKeepsTheTargetAndTheNearest() {
    long target = arena.player(108, 100);
    arena.run(1);
    long passing = arena.player(106, 100);
    arena.run(1);
    assertThat(threat(passing)).isPositive();
    long nearest = arena.player(104, 100);
    arena.run(1);

    assertThat(List.of(threat(target), threat(passing), threat(nearest)))
        .containsExactly(0.001, 0.0, 0.001);
  }

  @Test
  void aNewSightingDoesNotPushOutOneWhoHasProvokedIt() {
    long lesser = arena.player(120, 100);
    arena.fights.reportHit(sentry, lesser, 5);
    arena.fights.reportHit(sentry, arena.player(80, 100), 50);
    arena.player(104, 100);
    arena.run(1);

    assertThat(threat(lesser)).isCloseTo(5, within(0.02));
  }

  @Test
  void aSleeperThatIsHitSeesAFoeRightBesideIt() {
    alertness = Fighter.Alertness.ASLEEP;
    arena.fights.reportHit(sentry, arena.player(100.5, 100), 5);
    arena.run(0.05);

    assertThat(is(CombatDomain.IN_REACH)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"106.5, 100.5", "110.5, 96.5"})
  void aFoeThatStepsOutOfItsRefugeCanBeFoughtAtOnce(double x, double z) {
    long islander = arena.islander(110, 100);
    arena.fights.reportHit(sentry, arena.player(80, 100), 5);
    arena.fights.reportHit(sentry, islander, 50);
    arena.run(0.05);
    assertThat(arena.target(sentry)).isNotEqualTo(islander);
    arena.put(islander, x, z);
    arena.fights.reportHit(sentry, islander, 50);
    arena.run(0.05);

    assertThat(arena.target(sentry)).isEqualTo(islander);
  }

  @Test
  void harmLiftsItOutOfBackground() {
    tier = Detail.BACKGROUND;
    Agent agent = arena.engine.agent(sentry);
    agent.setThrottleable(true);
    arena.runUntil(5, () -> agent.detail() == Detail.BACKGROUND);
    arena.fights.reportHit(sentry, sentry, 1);

    assertThat(agent.detail()).isEqualTo(Detail.REDUCED);
  }

  @Test
  void healthThatIsMissedAtTheNextLookCountsForAHitSinceTheLast() {
    long archer = arena.player(120, 100);
    for (int hit = 1; hit <= 10; hit++) {
      post(archer);
      arena.run(0.05);
      arena.world.damage(sentry, 2, Key.NONE);
      arena.run(1);
    }

    assertThat(threat(archer)).isCloseTo(21, within(0.02));
  }

  @Test
  void aFormerTargetThatItOnlySawMakesWayForANewSighting() {
    long former = arena.player(108, 100);
    arena.run(1);
    arena.fights.reportHit(sentry, arena.player(80, 100), 50);
    arena.run(1);
    assertThat(threat(former)).isPositive();
    arena.player(104, 100);
    arena.run(1);

    assertThat(threat(former)).isZero();
  }

  @Test
  void aPullGivesThePlaceOfThatMomentAndNoLaterOne() {
    long puller = arena.player(120, 100);
    arena.fights.pull(sentry, puller);
    arena.put(puller, 120, 110);
    arena.run(1);

    assertThat(targetPlace()).isEqualTo(Places.of(120, 0, 100));
  }
}
