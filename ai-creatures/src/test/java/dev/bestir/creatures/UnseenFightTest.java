package dev.bestir.creatures;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Order;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Fights that no player is near, on a grid world that is its own {@code Combat}. */
class UnseenFightTest {
  private static final String HUNTER = "aggressive_melee";
  private static final String COW = "passive_day_active";

  private final FlatTerrain terrain = new FlatTerrain(3000, 3000);
  private final GridWorld world = new GridWorld(terrain);
  private final List<Long> dead = new ArrayList<>();
  private Detail detail = Detail.BACKGROUND;
  private final Engine engine =
      Engine.builder()
          .domain(new Creatures())
          .profiles(
              Creatures.profiles()
                  .and(hunter("archer", "attacks: [{id: arrow, range: 9, cooldown_seconds: 4}]"))
                  .and(hunter("slow", "body: {speed: 2}"))
                  .and(hunter("stoic", "goals: [KillEnemy]"))
                  .and(
                      hunter(
                          "viper",
                          "sated_seconds: 0, attacks: [{id: bite, cooldown_seconds: 3600}]")))
          .host(world)
          .detail((entity, current) -> detail)
          .strict()
          .build();

  UnseenFightTest() {
    world.connect(engine);
    world.setDamage("bite", 45);
    world.setDamage("butt", 7);
    world.onDeath((victim, killer) -> dead.add(victim));
    engine.setCalendar(0, 12);
  }

  @Test
  void aHuntLiftsNobodyAndLeavesTheHunterSatedBesideItsKill() {
    Agent hunter = spawn(HUNTER, 50, 50);
    Agent prey = spawn("passive_wanderer", 56, 50);

    for (int tick = 0; tick < 200; tick++) {
      run(1);
      assertThat(engine.stats().agents(Detail.REDUCED)).isZero();
    }

    assertThat(dead).containsExactly(prey.entity());
    assertThat(engine.stats().turns()).isLessThan(12);
    assertThat(Places.distance(placeOf(hunter), placeOf(prey))).isLessThan(1.5);
    spawn("passive_wanderer", 58, 50);
    run(1200);
    assertThat(dead).hasSize(1);
  }

  @Test
  void aHerdWoundsTheHunterAndNobodyGoesOnFighting() {
    Agent hunter = spawn(HUNTER, 50, 50);
    List<Agent> herd = herd(56, 50, 1);

    run(100);

    assertThat(dead).isNotEmpty();
    assertThat(world.health(hunter.entity())).isLessThanOrEqualTo(25);
    assertThat(herd).noneMatch(cow -> "KillAttacker".equals(cow.goal()));
  }

  @Test
  void aHerdThatMayNotFightDoesNot() {
    Agent hunter = spawn(HUNTER, 50, 50);
    List<Agent> herd = herd(56, 50, 1);
    herd.subList(0, 3).forEach(StandingOrders.NONE.withStance(Stance.PASSIVE)::giveTo);
    herd.subList(3, 6).forEach(cow -> cow.setGoalEnabled("KillAttacker", false));

    run(200);

    assertThat(dead).hasSize(1);
    assertThat(world.health(hunter.entity())).isEqualTo(100);
  }

  @Test
  void aFightWithOneWatchedMemberIsPlayedBlowByBlow() {
    spawn(HUNTER, 50, 50);
    List<Agent> herd = herd(56, 50, 1);
    herd.get(5).setThrottleable(false);

    boolean wounded = false;
    for (int tick = 0; tick < 400 && dead.isEmpty(); tick++) {
      wounded |= herd.stream().anyMatch(cow -> world.health(cow.entity()) < 100);
      run(1);
    }

    assertThat(wounded).as("a cow was hurt on an earlier tick than the first death").isTrue();
    assertThat(dead).isNotEmpty();
  }

  @Test
  void aboutAsManyDieAsWhenWatched() {
    UnseenFightTest watched = new UnseenFightTest();
    watched.detail = Detail.FULL;

    long cows = cowsKilledBy200Hunters();
    long watchedCows = watched.cowsKilledBy200Hunters();
    assertThat(cows).isCloseTo(watchedCows, withinPercentage(15));
    assertThat(dead.size() - cows)
        .as("hunters killed on open ground")
        .isCloseTo(watched.dead.size() - watchedCows, within(5L));
  }

  @Test
  void aHerdBehindAWallTakesNoPart() {
    terrain.fill(58, 44, 66, 56, Terrain.SOLID);
    terrain.fill(59, 45, 65, 55, terrain.cell(0, 0, 0));
    Agent hunter = spawn(HUNTER, 50, 50);
    spawn(COW, 55, 50).join(Creatures.PACK, 1);
    for (int i = 0; i < 5; i++) {
      spawn(COW, 60.5, 48.5 + i).join(Creatures.PACK, 1);
    }
    run(600);
    assertThat(dead).hasSize(1);
    assertThat(world.health(hunter.entity())).isGreaterThan(85);
  }

  @Test
  void aLongFightGainsAMinuteAtMost() {
    Agent hunter = spawn(HUNTER, 50, 50);
    Agent cow = spawn(COW, 55, 50);
    world.setToughness(hunter.entity(), 100);
    world.setToughness(cow.entity(), 100);
    run(20 * 200);
    assertThat(dead).as("watched, the kill takes five minutes").isEmpty();
    run(20 * 150);
    assertThat(dead).containsExactly(cow.entity());
  }

  @Test
  void nobodyStrikesBackThroughAFence() {
    terrain.fill(54, 48, 58, 52, Terrain.BARRIER);
    terrain.fill(55, 49, 57, 51, Terrain.OPEN);
    Agent archer = spawn("archer", 50.5, 50.5);
    Agent cow = spawn(COW, 56.5, 50.5);

    run(600);

    assertThat(world.health(cow.entity())).isLessThan(100);
    assertThat(world.health(archer.entity())).isEqualTo(100);
  }

  @Test
  void aHunterThatIsSlowerThanItsPreyStillStrikesOneThatStandsUnaware() {
    world.setDamage("bite", 100);
    spawn("slow", 50, 50);
    Agent prey = spawn("passive_wanderer", 54, 50);

    run(400);

    assertThat(dead).containsExactly(prey.entity());
  }

  @Test
  void aHunterThatNeverRetaliatesGoesOnWithItsHuntWhenHit() {
    Agent hunter = spawn("stoic", 50, 50);
    Agent cow = spawn(COW, 56, 50);

    run(200);

    assertThat(world.health(hunter.entity())).isLessThan(100);
    assertThat(dead).containsExactly(cow.entity());
  }

  @Test
  void aHerdUnderOrdersKeepsToThem() {
    Agent hunter = spawn(HUNTER, 50, 50);
    herd(56, 50, 1).forEach(cow -> cow.order(Order.hold().unbreakable()));

    run(400);

    assertThat(dead).hasSize(1);
    assertThat(world.health(hunter.entity())).isEqualTo(100);
  }

  @Test
  void aCooldownOutlastsTheFightThatStartedIt() {
    world.setDamage("bite", 100);
    world.setDamage("butt", 0);
    spawn("viper", 50, 50);
    for (int i = 0; i < 3; i++) {
      spawn(COW, 54 + 2 * i, 50);
    }

    run(1800);

    assertThat(dead).hasSize(1);
  }

  @Test
  void aFightIsNotSettledBesideAPlayerWhoHasOnlyJustCome() {
    world.setHostile("hunters", "grazers", false);
    Agent hunter = spawn(HUNTER, 50, 50);
    Agent prey = spawn("passive_wanderer", 56, 50);
    run(200);
    world.setHostile("hunters", "grazers", true);
    hunter.wake();
    detail = Detail.FULL;

    while (world.health(prey.entity()) == 100 && engine.now() < 30_000) {
      run(1);
    }

    assertThat(world.health(prey.entity()))
        .as("after the first blow")
        .isStrictlyBetween(0.0, 100.0);
  }

  private static Profiles hunter(String name, String fields) {
    return Profiles.ofText(
        name + ".yaml", "{identifier: %s, extends: %s, %s}".formatted(name, HUNTER, fields));
  }

  private long cowsKilledBy200Hunters() {
    SplittableRandom random = new SplittableRandom(1);
    Set<Long> cows = new HashSet<>();
    for (int i = 0; i < 200; i++) {
      int x = 100 + 190 * (i % 15);
      int z = 100 + 190 * (i / 15);
      spawn(HUNTER, x, z);
      for (Agent cow : herd(x + 6, z, i)) {
        world.move(cow.entity(), x + random.nextDouble(4, 14), 0, z + random.nextDouble(-7, 7));
        cows.add(cow.entity());
      }
    }
    run(1200);
    return dead.stream().filter(cows::contains).count();
  }

  private List<Agent> herd(double x, double z, long pack) {
    List<Agent> herd = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      herd.add(spawn(COW, x + i, z));
      herd.get(i).join(Creatures.PACK, pack);
    }
    return herd;
  }

  private long placeOf(Agent agent) {
    Pose pose = new Pose();
    world.locate(agent.entity(), pose);
    return Places.of(pose.x(), pose.y(), pose.z());
  }

  private void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      engine.tick(ofMillis(50));
    }
  }

  private Agent spawn(String archetype, double x, double z) {
    Agent agent = world.spawnAgent(archetype, x, 0, z);
    agent.overrideFacts().set(Creatures.RESTLESSNESS, 0);
    return agent;
  }
}
