package dev.bestir.engine.scheduling;

import static dev.bestir.engine.Rig.anHour;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Triggers;
import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Rig;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What ends a dormant agent's rest or keeps it polling, and what the audit of triggers reports. */
class RousingTest {
  private static final IntKey SEEN = Key.ofInt("seen");
  private static final BoolKey FAIR = Key.ofBool("fair").initially(false).sharedByZone();
  private static final BoolKey FREE = Key.ofBool("free").initially(true);

  private final Rig rig = Rig.strict();
  private final List<Long> lookers = new ArrayList<>();
  private BiConsumer<Context, Triggers> triggers = (me, named) -> {};
  private int world;
  private String actions = "";

  private List<Agent> start(int count, String goals, Domain more) {
    rig.boot(
        goals + "Idle",
        actions,
        words -> {
          words.goal("Idle").priority(50).runs(anHour());
          words
              .sense(
                  "look",
                  me -> {
                    lookers.add(me.entity());
                    me.set(SEEN, world);
                  })
              .writes(SEEN)
              .triggers((me, named) -> triggers.accept(me, named));
          more.declare(words);
        });
    rig.engine().setCalendar(1, 12);
    List<Agent> agents = rig.attachAll(count);
    rig.run(20);
    lookers.clear();
    return agents;
  }

  private List<Agent> start(int count) {
    return start(count, "", words -> {});
  }

  private int looksIn(double time) {
    lookers.clear();
    rig.run(time);
    return lookers.size();
  }

  @ParameterizedTest
  @CsvSource({"FULL, 0.5", "REDUCED, 2", "BACKGROUND, 8"})
  void tellingTheZoneToSenseAgainReachesEveryoneInOneIntervalAndThenEnds(
      Detail tier, double interval) {
    rig.tier = tier;
    start(40);
    rig.engine().context().senseAgain();
    rig.run(interval);

    assertThat(Set.copyOf(lookers)).hasSize(40);
    rig.run(8);
    assertThat(looksIn(20)).isZero();
  }

  @Test
  void backgroundAgentsAreRousedInOrderAtAnEvenPaceOverOneInterval() {
    start(160);
    rig.tier = Detail.BACKGROUND;
    rig.run(20);
    rig.engine().context().senseAgain();

    assertThat(looksIn(4)).isEqualTo(80);
    assertThat(lookers).isSorted();
    assertThat(looksIn(4)).isEqualTo(80);
  }

  @ParameterizedTest
  @CsvSource({
    "11, 1, 12.5, 0",
    "12, 1, 12.5, 1",
    "12, 1, 11.9, 1",
    "12, 1, 12, 0",
    "13, 1, 13, 1",
    "13, 1, 12.9, 0",
    "13, 2, 12, 1",
    "0, 2, 0, 1",
    "24, 1, 23.9, 0"
  })
  void anHourRousesOnceWhenTheCalendarPassesItOrTheDayChanges(
      double named, int day, double hour, int looks) {
    triggers = (me, each) -> each.hour(named);
    start(1);
    rig.engine().setCalendar(day, hour);

    assertThat(looksIn(10)).isEqualTo(looks);
  }

  @ParameterizedTest
  @CsvSource({"90, true, 20", "90, false, 0", "10, true, 0"})
  void aGoalThatReadsASharedFactKeepsItPollingOnlyIfThatCouldTakeOver(
      int priority, boolean free, int looks) {
    Agent agent =
        start(
                1,
                "Visit, ",
                words -> {
                  words.hostWrites(FAIR, FREE);
                  words
                      .goal("Visit")
                      .priority(priority)
                      .availableWhen(FREE.isTrue(), FAIR.isTrue())
                      .runs(anHour());
                })
            .get(0);
    agent.facts().set(FREE, free);
    rig.run(1);

    assertThat(looksIn(10)).isEqualTo(looks);
  }

  @Test
  void aWeakGoalThatTheHostHasRaisedIsStillTakenUpOnTime() {
    Agent agent =
        start(
                1,
                "Visit, ",
                words -> {
                  words.hostWrites(FAIR);
                  words.goal("Visit").priority(30).availableWhen(FAIR.isTrue()).runs(anHour());
                })
            .get(0);
    agent.setPriorityShift("Visit", 50);
    rig.run(5);
    rig.engine().facts().set(FAIR, true);

    assertThat(rig.runUntil("goal Visit")).isLessThanOrEqualTo(500);
  }

  @Test
  void anAgentPollsWhileItHasABackOffAndRestsAfterwards() {
    boolean[] locked = {true};
    start(
        1,
        "Open, ",
        words ->
            words
                .goal("Open")
                .priority(90)
                .backoff(Backoff.of(ofSeconds(60), ofSeconds(60)))
                .runs(
                    Trees.sequence(
                        rig.leaf(
                            "try", me -> locked[0] ? me.giveUp(Reason.FAILED) : Status.SUCCESS),
                        anHour())));
    assertThat(looksIn(10)).isEqualTo(20);
    locked[0] = false;
    rig.run(100);

    assertThat(looksIn(10)).isZero();
  }

  @Test
  void aDriftingFactThatIsUrgentKeepsItPolling() {
    BoolKey alarm = Key.ofBool("alarm").urgent();
    start(
        1,
        "",
        words ->
            words
                .sense("listen", me -> me.set(alarm, false))
                .writes(alarm)
                .triggers((me, named) -> named.drifting(alarm)));

    assertThat(looksIn(10)).isEqualTo(20);
  }

  @Test
  void aDormantAgentLearnsThatAnEntityInItsFactsHasGone() {
    EntityKey friend = Key.ofEntity("friend");
    rig.builder.detail(DetailPolicy.always(Detail.FULL));
    Agent agent =
        start(
                1,
                "Follow, ",
                words -> {
                  words.hostWrites(friend);
                  words.goal("Follow").priority(90).availableWhen(friend.isKnown()).runs(anHour());
                })
            .get(0);
    agent.facts().set(friend, 9);
    rig.run(5);
    rig.engine().gone(9);

    assertThat(rig.runUntil("goal Idle")).isLessThanOrEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource({"FULL, true", "BACKGROUND, true", "FULL, false"})
  void aLoadRousesTheAgentsWhoseTriggersNowAskToPoll(Detail tier, boolean changed) {
    rig.tier = tier;
    triggers =
        (me, named) -> {
          if (me.entity() == 2 && me.get(SEEN) != world) {
            named.poll();
          }
        };
    start(3);
    byte[] saved = rig.engine().save();
    world = changed ? 1 : 0;
    Engine loaded = rig.builder.build();
    loaded.load(saved);
    for (int tick = 0; tick < 200; tick++) {
      loaded.tick(ofMillis(50));
    }

    assertThat(Set.copyOf(lookers)).isEqualTo(changed ? Set.of(2L) : Set.of());
  }

  @Test
  void theAuditNamesAFactThatChangedWithNoTrigger() {
    rig.builder.auditTriggers();
    start(1);
    world = 1;

    assertThatThrownBy(() -> rig.run(1))
        .hasMessageContaining("'seen' in a turn that would have been skipped");
  }

  @ParameterizedTest
  @ValueSource(strings = {"drifts", "is due", "is swept"})
  void theAuditAllowsAChangeThatWasDeclared(String how) {
    rig.builder.auditTriggers();
    rig.tier = Detail.BACKGROUND;
    triggers =
        (me, named) -> {
          if (how.equals("drifts")) {
            named.drifting(SEEN);
          } else if (how.equals("is due") && world == 0) {
            named.at(20_000 + 50);
          }
        };
    List<Agent> agents = start(200);
    world = 1;
    if (how.equals("is swept")) {
      rig.engine().context().senseAgain();
    }
    rig.run(12);

    assertThat(agents).allSatisfy(agent -> assertThat(agent.facts().get(SEEN)).isEqualTo(1));
  }

  @Test
  void aFactThatHasStoppedDriftingIsAuditedAgain() {
    rig.builder.auditTriggers();
    triggers = (me, named) -> named.drifting(SEEN);
    start(1);
    triggers = (me, named) -> {};
    world = 1;

    assertThatThrownBy(() -> rig.run(1)).hasMessageContaining("a trigger is missing");
  }

  @Test
  void aDriftingFactThatTheRunningStepReadsKeepsItPolling() {
    triggers = (me, named) -> named.drifting(SEEN);
    actions = "work";
    start(
        1,
        "Finish, ",
        words -> {
          words.goal("Finish").priority(90).wants(Rig.DONE.isTrue());
          words
              .action("work")
              .interruptedWhen(SEEN.above(0))
              .effect(Rig.DONE.set(true))
              .runs(anHour());
        });
    world = 1;

    assertThat(rig.runUntil("failed work, interrupted")).isLessThanOrEqualTo(500);
  }

  @Test
  void aRunningGoalThatReadsASharedFactKeepsItPollingThoughItCouldNotStartAgain() {
    Agent agent =
        start(
                1,
                "Stay, ",
                words -> {
                  words.hostWrites(FAIR, FREE);
                  words
                      .goal("Stay")
                      .priority(90)
                      .startsWhen(FREE.isTrue())
                      .availableWhen(FAIR.isFalse())
                      .runs(anHour());
                })
            .get(0);
    agent.facts().set(FREE, false);
    rig.run(5);
    rig.engine().facts().set(FAIR, true);

    assertThat(rig.runUntil("goal Idle")).isLessThanOrEqualTo(500);
  }
}
