package dev.bestir.engine;

import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.tree.Trees.leaf;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is served when more are due than a tick has turns or search steps for. */
class CrowdsTest {
  private final Rig rig = Rig.strict();
  private final List<Long> looked = new ArrayList<>();

  /** Returns agents that have each had a turn, and that only look. */
  private List<Agent> onlookers(int count, LongFunction<Detail> tiers) {
    rig.builder.detail((entity, current) -> tiers.apply(entity));
    rig.boot("", "", words -> words.sense("eyes", context -> looked.add(context.entity())));
    List<Agent> crowd = rig.attachAll(count);
    for (int tick = 0; tick < 8; tick++) {
      rig.tick();
    }
    looked.clear();
    return crowd;
  }

  /** Returns agents whose searches are each charged nine steps: one taken, and setting up. */
  private List<Agent> planners(int count, int searchesPerSecond) {
    rig.builder.searchBudget(9 * searchesPerSecond, 0);
    rig.boot(
        "Finish",
        "work",
        words -> {
          words.goal("Finish").wants(DONE.isTrue());
          words.action("work").effect(DONE.set(true)).runs(anHour());
        });
    return rig.attachAll(count);
  }

  private void stall() {
    rig.engine().tick(ofSeconds(20));
  }

  private long lookedAmong(long first, long last) {
    return looked.stream().filter(entity -> entity >= first && entity <= last).count();
  }

  @Test
  void aTickGivesOneAndAHalfTimesTheTurnsThatTheCadencesBring() {
    rig.tickMillis = 200;
    rig.builder.stretch(2, 4);
    onlookers(3600, entity -> Detail.values()[(int) entity % 3]).forEach(Agent::wake);
    LongStream.rangeClosed(3601, 4000).forEach(rig::attach);
    rig.tick();

    int asIfFull = 1200 + 1200 / 2 + (1200 + 400) / 4;
    assertThat(looked).hasSize(asIfFull * 200 / 500 * 3 / 2);
  }

  @Test
  void nobodyMissesATurnWhileTheCrowdGrows() {
    onlookers(10, entity -> Detail.FULL);
    for (int tick = 0; tick < 100; tick++) {
      for (int newcomer = 0; newcomer < 5; newcomer++) {
        rig.attach(100 + 5 * tick + newcomer);
      }
      rig.tick();
    }

    assertThat(lookedAmong(1, 10)).isEqualTo(100);
  }

  @Test
  void nobodyMissesATurnWhileOthersAreWokenOverAndOver() {
    rig.builder.stretch(4, 60);
    List<Agent> crowd = onlookers(60, entity -> entity < 32 ? Detail.FULL : Detail.BACKGROUND);
    for (int tick = 0; tick < 1200; tick++) {
      crowd.subList(31, 60).forEach(Agent::wake);
      rig.tick();
    }

    assertThat(lookedAmong(1, 31)).as("two turns a second").isEqualTo(31 * 120);
  }

  @Test
  void demandThatLastsRaisesTheCapUntilItIsMet() {
    List<Agent> crowd = onlookers(1100, entity -> Detail.FULL);
    List<Integer> turns = new ArrayList<>();
    for (int tick = 0; tick < 100; tick++) {
      looked.clear();
      crowd.forEach(Agent::wake);
      rig.tick();
      turns.add(looked.size());
    }

    assertThat(turns.subList(0, 50)).containsOnly(1000);
    assertThat(turns).isSorted().endsWith(1100);
  }

  @Test
  void theWokenGoFirstButEachOtherKindKeepsAQuarterAndNobodyStarves() {
    List<Agent> crowd = onlookers(1900, entity -> entity <= 1300 ? Detail.FULL : Detail.BACKGROUND);
    List<Agent> woken = crowd.subList(600, 1300);
    woken.forEach(Agent::wake);
    stall();

    assertThat(List.of(lookedAmong(1, 600), lookedAmong(601, 1300), lookedAmong(1301, 1900)))
        .containsExactly(250L, 500L, 250L);
    woken.forEach(Agent::wake);
    rig.tick();
    assertThat(looked.subList(1000, 1200))
        .as("it goes on where it stopped")
        .isSorted()
        .startsWith(1101L)
        .endsWith(1300L);
    woken.forEach(Agent::wake);
    rig.tick();
    assertThat(new HashSet<>(looked)).hasSize(1900);
  }

  @Test
  void anAgentIsUrgentOnlyForTheTurnThatItWasWokenFor() {
    List<Agent> crowd = onlookers(1500, entity -> Detail.FULL);
    crowd.forEach(Agent::wake);
    rig.run(0.2);
    looked.clear();
    crowd.get(1400).wake();
    stall();

    assertThat(looked).startsWith(1401L);
  }

  @Test
  void theBacklogIsThoseWhoAreStillWaiting() {
    List<Agent> crowd = onlookers(1300, entity -> Detail.FULL);
    stall();
    Set<Long> served = new HashSet<>(looked);
    List<Agent> waiting = crowd.stream().filter(a -> !served.contains(a.entity())).toList();
    assertThat(rig.engine().stats().backlog()).isEqualTo(300);

    waiting.subList(0, 100).forEach(agent -> agent.setState(Agent.State.SUSPENDED));
    waiting.subList(100, 150).forEach(Agent::detach);
    assertThat(rig.engine().stats().backlog()).isEqualTo(150);
  }

  @ParameterizedTest
  @EnumSource
  void thoseWhoWaitToSearchAreInTheBacklogUntilTheyLeave(Detail tier) {
    rig.tier = tier;
    List<Agent> crowd = planners(50, 80);
    Stats stats = rig.engine().stats();
    rig.tick();
    assertThat(stats.searches()).isEqualTo(tier == Detail.FULL ? 3 : 4);
    assertThat(stats.backlog()).isEqualTo(50 - stats.searches());
    rig.tick();
    crowd.forEach(Agent::wake);
    assertThat(stats.backlog()).as("the woken count once").isEqualTo(50 - stats.searches());
    long searches = stats.searches();

    crowd.forEach(Agent::wake);
    assertThat(stats.backlog()).as("each counts once").isEqualTo(50 - stats.searches());

    crowd.forEach(Agent::detach);
    assertThat(stats.backlog()).isZero();
    rig.run(9);
    assertThat(stats.searches()).isEqualTo(searches);
  }

  @Test
  void theBacklogsAgeIsThatOfItsOldestWhileNobodyJoins() {
    planners(640, 80);
    Stats stats = rig.engine().stats();
    rig.run(5);
    assertThat(stats.backlogMillis()).isBetween(4_900L, 5_000L);

    rig.run(7);
    assertThat(stats.backlog()).isZero();
    assertThat(stats.backlogMillis()).isZero();
  }

  @Test
  void theAgeOfABacklogThatNeverEmptiesIsOneRoundOfIt() {
    rig.builder.searchBudget(9 * 80, 0);
    rig.boot(
        "Finish",
        "work",
        words -> {
          words.goal("Finish").wants(DONE.isTrue());
          words.action("work").effect(DONE.set(true)).runs(Rig.seconds(0.5));
          words.sense("undo", context -> context.withdraw(DONE));
        });
    rig.attachAll(256);
    rig.run(10);
    Stats stats = rig.engine().stats();
    long searches = stats.searches();
    rig.run(30);
    long round = 256 * 30_000L / (stats.searches() - searches);

    assertThat(stats.backlog()).isGreaterThan(100);
    assertThat(stats.backlogMillis()).isBetween(round * 3 / 4, round * 5 / 4);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.1})
  void thosePromotedWhileWaitingToSearchGoAheadOfTheUnseen(double waited) {
    List<Long> watched = new ArrayList<>();
    rig.builder.detail(
        new DetailPolicy() {
          @Override
          public Detail choose(long entity, Detail current) {
            return watched.contains(entity) ? Detail.FULL : Detail.BACKGROUND;
          }

          @Override
          public void promote(long fromMillis, long toMillis, Promotions agents) {
            watched.forEach(entity -> agents.lift(entity, Detail.FULL));
          }
        });
    planners(100, 80);
    Stats stats = rig.engine().stats();
    rig.run(waited);
    LongStream.rangeClosed(90, 100).forEach(watched::add);

    assertThat(rig.runUntil("90: goal Finish")).isEqualTo(50);
    assertThat(stats.backlog()).isEqualTo(100 - stats.searches());
  }

  @ParameterizedTest
  @EnumSource
  void aBurstIsATenthOfASecondOfWhichTheUnseenKeepAQuarter(Detail tier) {
    rig.tier = tier;
    planners(0, 400);
    rig.run(2);
    rig.attachAll(100);
    Stats stats = rig.engine().stats();

    rig.tick();
    long burst = stats.searches();
    assertThat(burst).isEqualTo(tier == Detail.FULL ? 30 : 40);
    rig.tick();
    assertThat(stats.searches() - burst).as("then all of a tick's steps").isEqualTo(20);
  }

  @Test
  void aFewAmongThousandsWakeAtTheirTimesAndAFewRunOnEveryTick() {
    Set<Long> busy = Set.of(1L, 64L, 65L, 3000L, 4096L, 4097L, 4200L);
    List<Long> toiled = new ArrayList<>();
    List<Long> woke = new ArrayList<>();
    List<Long> lateness = new ArrayList<>();
    rig.tickMillis = 200;
    rig.builder
        .stretch(4, 200)
        .detail((entity, current) -> busy.contains(entity) ? Detail.FULL : Detail.BACKGROUND);
    rig.boot(
        "Work",
        "",
        words ->
            words
                .goal("Work")
                .runs(
                    leaf(
                        "sleep",
                        context -> {
                          long entity = context.entity();
                          long time = 2000 + entity * 7919 % 40_000;
                          if (busy.contains(entity)) {
                            toiled.add(entity);
                            return Status.RUNNING;
                          }
                          if (context.now() < time) {
                            return context.sleepUntil(time);
                          }
                          woke.add(entity);
                          lateness.add(context.now() - time);
                          return context.sleepFor(600_000);
                        })));
    List<Agent> crowd = rig.attachAll(4200);
    rig.run(1.6);
    toiled.clear();
    crowd.subList(1000, 1100).forEach(Agent::detach);
    rig.run(41);

    assertThat(woke).hasSize(4100 - busy.size()).doesNotHaveDuplicates();
    assertThat(lateness).allMatch(millis -> millis < 200);
    assertThat(toiled).hasSize(205 * busy.size());
  }

  @Test
  void inANewCrowdThoseLiftedToFullGoFirst() {
    rig.builder.detail(
        new DetailPolicy() {
          @Override
          public Detail choose(long entity, Detail current) {
            return current;
          }

          @Override
          public void promote(long fromMillis, long toMillis, Promotions agents) {
            agents.lift(1100, Detail.FULL);
          }
        });
    rig.boot("", "", words -> words.sense("eyes", context -> looked.add(context.entity())));
    rig.attachAll(1100);
    rig.tick();

    assertThat(looked).hasSize(1000).startsWith(1100L);
  }

  @Test
  void gapsAmongThoseWhoAreWokenAgainAndAgainStarveNobody() {
    List<Agent> woken =
        onlookers(1400, entity -> Detail.FULL).stream()
            .filter(agent -> agent.entity() % 64 != 0)
            .toList();
    for (int tick = 0; tick < 2; tick++) {
      woken.forEach(Agent::wake);
      rig.tick();
    }

    assertThat(woken).map(Agent::entity).allMatch(new HashSet<>(looked)::contains);
  }
}
