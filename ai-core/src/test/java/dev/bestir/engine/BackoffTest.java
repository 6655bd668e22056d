package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.run;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Backoff;
import dev.bestir.domain.Domain;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What ends a back-off, and who sets its length. */
class BackoffTest {
  private static final Reason NO_ROUTE = Reason.of("no route");
  private static final EntityKey ATTACKER = Key.ofEntity("attacker").expiresAfter(ofHours(1));
  private static final Backoff THIRTY = Backoff.of(ofSeconds(30), ofSeconds(30));
  private static final Backoff TWO = Backoff.of(ofSeconds(2), ofSeconds(2));

  /** The kinds of news that may make a failed action work. */
  enum Evidence {
    POSTED_HIT,
    WRITTEN_HIT,
    URGENT_FACT,
    ORDER,
    DOMAIN,
    RELOAD,
    HOST
  }

  private final Rig rig = new Rig();
  private boolean reachable;
  private int editions;

  private Agent startFighting(
      Consumer<ActionBuilder> action, Consumer<GoalBuilder> goal, Domain more) {
    Agent agent =
        rig.start(
            "Fight, Idle",
            "chase",
            words -> {
              words.hostWrites(ATTACKER);
              words.goal("Idle").priority(1).runs(anHour());
              goal.accept(words.goal("Fight").wants(DONE.isTrue()));
              action.accept(
                  words
                      .action("chase")
                      .requires(ATTACKER.isKnown())
                      .effect(DONE.set(true))
                      .runs(leaf("walk", me -> reachable ? Status.SUCCESS : me.giveUp(NO_ROUTE))));
              more.declare(words);
            });
    agent.facts().set(ATTACKER, 9);
    return agent;
  }

  private Agent startFighting() {
    return startFighting(action -> {}, goal -> {}, words -> {});
  }

  private void give(Agent agent, Evidence evidence) {
    switch (evidence) {
      case POSTED_HIT -> rig.engine().inbox().postFact(1, ATTACKER, 9);
      case WRITTEN_HIT -> agent.facts().set(ATTACKER, 9);
      case URGENT_FACT -> agent.facts().set(DANGER, !agent.facts().is(DANGER));
      case ORDER -> agent.order(Order.pursue("Fight"));
      case DOMAIN -> rig.engine().context().other(1).reconsider();
      case RELOAD ->
          rig.engine()
              .reload(
                  Profiles.ofText(
                      "npc.yaml",
                      "{identifier: npc, goals: [Fight, Idle], actions: [chase], personality: {curiosity: %s}}"
                          .formatted(++editions / 2000.0)));
      case HOST -> agent.clearBackoffs();
    }
  }

  @ParameterizedTest
  @EnumSource
  void newEvidenceEndsALongBackOffAtOnce(Evidence evidence) {
    rig.tier = Detail.BACKGROUND;
    Agent agent = startFighting();
    rig.run(300);
    rig.runUntil("failed chase, no route");
    rig.run(5);
    reachable = true;
    give(agent, evidence);

    assertThat(rig.runUntil("succeeded chase")).isEqualTo(50);
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTED_HIT", "WRITTEN_HIT", "ORDER", "RELOAD"})
  void evidenceOnEveryTickBringsOneRetryASecond(Evidence evidence) {
    Agent agent = startFighting();
    for (int tick = 0; tick < 1200; tick++) {
      give(agent, evidence);
      rig.tick();
    }

    assertThat(rig.count("begin chase")).isBetween(50, 60);
  }

  @ParameterizedTest
  @EnumSource(names = {"URGENT_FACT", "DOMAIN"})
  void hintsThatKeepLeadingNowhereWaitEverLongerButAHitDoesNot(Evidence hint) {
    Agent agent = startFighting();
    for (int tick = 0; tick < 1400; tick++) {
      give(agent, hint);
      rig.tick();
    }
    assertThat(rig.count("begin chase")).isEqualTo(7);

    give(agent, Evidence.WRITTEN_HIT);
    assertThat(rig.runUntil("begin chase")).isEqualTo(50);
  }

  @Test
  void aHostThatMirrorsItsStateOnEveryTickBringsNoRetryAndNoTurn() {
    EntityKey owner = Key.ofEntity("owner");
    IntKey mana = Key.ofInt("mana").initially(0);
    rig.tier = Detail.BACKGROUND;
    Agent agent =
        startFighting(
            action -> action.requiresThroughout(mana.atLeast(0)),
            goal -> {},
            words -> words.hostWrites(owner, mana));
    for (int tick = 0; tick < 1200; tick++) {
      agent.facts().set(owner, 5);
      agent.facts().set(mana, tick);
      rig.tick();
    }

    assertThat(rig.count("begin chase")).isLessThanOrEqualTo(4);
    assertThat(rig.engine().stats().turns()).isLessThan(30);
  }

  @Test
  void anOrderWithNoPlanDoesNotWaitForAnotherGoalsBackOff() {
    Agent agent =
        startFighting(
            action -> action.backoff(THIRTY.withEvidenceGap(ofSeconds(20))),
            goal -> {},
            words -> {
              BoolKey rich = Key.ofBool("rich").initially(false);
              words.hostWrites(rich);
              words.goal("Prosper").byOrderOnly().wants(rich.isTrue());
            });
    rig.run(2);
    agent.order(Order.pursue("Prosper"));

    assertThat(rig.runUntil("order 1, no plan")).isEqualTo(50);
  }

  @Test
  void aReloadThatLeavesAnAgentsProfileAsItWasIsNoEvidence() {
    startFighting();
    rig.run(2);
    rig.engine()
        .reload(
            Profiles.ofText(
                "npc.yaml", "{identifier: npc, goals: [Fight, Idle], actions: [chase]}"));
    rig.run(2);

    assertThat(rig.count("begin chase")).isEqualTo(1);
  }

  @Test
  void noEvidenceBringsBackCodeThatThrew() {
    Agent agent =
        rig.start(
            "Fight, Crash",
            "",
            words -> {
              words.goal("Fight").runs(leaf("walk", me -> me.giveUp(NO_ROUTE)));
              words
                  .goal("Crash")
                  .runs(
                      run(
                          "crash",
                          me -> {
                            throw new IllegalStateException("planted");
                          }));
            });
    rig.run(4);
    assertThat(rig.lines("failed")).hasSize(2);

    agent.facts().set(DANGER, true);
    rig.run(2);
    assertThat(rig.count("begin Fight")).isEqualTo(2);
    assertThat(rig.count("begin Crash")).isEqualTo(1);
  }

  @Test
  void aChangeOfTheFactThatWasGivenUpForEndsTheBackOff() {
    PlaceKey spot = Key.ofPlace("spot");
    Agent agent =
        rig.start(
            "Go",
            "",
            words -> {
              words.hostWrites(spot);
              words
                  .goal("Go")
                  .runs(
                      leaf(
                          "walk",
                          me ->
                              me.get(spot) == 2
                                  ? me.sleepFor(9000)
                                  : me.giveUpUntilChanged(NO_ROUTE, spot)));
            });
    agent.facts().set(spot, 1);
    rig.run(300);
    assertThat(rig.count("begin Go")).isBetween(5, 7);
    rig.runUntil("begin Go");
    rig.run(2);
    agent.facts().set(spot, 2);

    assertThat(rig.runUntil("begin Go")).isLessThanOrEqualTo(500);
  }

  @Test
  void failingWithOneTargetSaysNothingAboutTheNext() {
    EntityKey prey = Key.ofEntity("prey");
    long[] seen = {8};
    rig.start(
        "Hunt",
        "chase",
        words -> {
          words.sense("look", me -> me.set(prey, seen[0])).writes(prey);
          words.goal("Hunt").wants(DONE.isTrue());
          words
              .action("chase")
              .requires(prey.isKnown())
              .effect(DONE.set(true))
              .runs(leaf("walk", me -> me.get(prey) == 8 ? me.giveUp(NO_ROUTE) : Status.SUCCESS));
        });
    rig.run(300);
    rig.runUntil("failed chase, no route");
    seen[0] = 9;

    assertThat(rig.runUntil("succeeded chase")).isLessThanOrEqualTo(750);
  }

  @Test
  void aGoalWhoseFactsKeepChangingInVainIsNotSearchedForOnEveryThink() {
    IntKey noise = Key.ofInt("noise").initially(0);
    IntKey wanted = Key.ofInt("wanted").initially(-1);
    rig.start(
        "Match",
        "match",
        words -> {
          words.sense("count", me -> me.set(noise, me.get(noise) + 1)).writes(noise);
          words.hostWrites(wanted);
          words.goal("Match").wants(DONE.isTrue());
          words.action("match").requires(noise.is(wanted)).effect(DONE.set(true)).runs(anHour());
        });
    rig.run(100);

    assertThat(rig.engine().stats().searches()).isBetween(18L, 26L);
  }

  private long gapBetweenTries() {
    rig.runUntil("begin chase");
    return rig.runUntil("begin chase");
  }

  @Test
  void theMostSpecificPolicyWins() {
    List<Consumer<BackoffTest>> setUps =
        List.of(
            each ->
                each.startFighting(
                    action -> action.backoff(NO_ROUTE, TWO).backoff(THIRTY),
                    goal -> {},
                    words -> {}),
            each ->
                each.startFighting(
                    action -> action.backoff(TWO),
                    goal -> goal.backoff(NO_ROUTE, THIRTY),
                    words -> {}),
            each ->
                each.startFighting(
                    action -> action.backoff(Reason.TIMED_OUT, THIRTY),
                    goal -> goal.backoff(NO_ROUTE, TWO).backoff(THIRTY),
                    words -> {}),
            each ->
                each.startFighting(
                    action -> {},
                    goal -> goal.backoff(TWO),
                    words -> words.backoff(NO_ROUTE, THIRTY)),
            each ->
                each.startFighting(action -> {}, goal -> {}, words -> words.backoff(NO_ROUTE, TWO)),
            each ->
                each.startFighting(
                    action -> action.backoff(NO_ROUTE, TWO),
                    goal -> {},
                    words -> words.amendAction("test:chase", action -> action.cost(2))));
    for (Consumer<BackoffTest> setUp : setUps) {
      BackoffTest each = new BackoffTest();
      setUp.accept(each);

      for (int round = 0; round < 5; round++) {
        assertThat(each.gapBetweenTries())
            .as("set-up %d", setUps.indexOf(setUp))
            .isBetween(1500L, 3000L);
      }
    }
  }

  @Test
  void aPolicySetsTheFailuresAllowedAndTheEvidenceGap() {
    Agent agent =
        rig.start(
            "Work",
            "",
            words ->
                words
                    .goal("Work")
                    .backoff(THIRTY.withFailures(7).withEvidenceGap(ofSeconds(10)))
                    .runs(fail(NO_ROUTE)));
    rig.run(5);
    assertThat(rig.lines("failed")).hasSize(7);
    assertThat(WaitingTest.goal(agent, "Work").why())
        .containsExactly("its tree is set aside: no route");

    agent.facts().set(DANGER, true);
    assertThat(rig.runUntil("begin Work")).isBetween(6000L, 7000L);
  }

  @Test
  void aPolicySetsHowOftenAGoalWithNoPlanIsSearchedFor() {
    startFighting(action -> {}, goal -> goal.backoff(Reason.NO_PLAN, THIRTY), words -> {})
        .facts()
        .forget(ATTACKER);
    rig.run(100);

    assertThat(rig.count("shelved Fight, no plan")).isEqualTo(4);
  }

  @Test
  void aPolicyThatMakesNoSenseIsRefused() {
    assertThatThrownBy(() -> Backoff.of(ofSeconds(2), ofSeconds(1)))
        .hasMessageContaining("must rise");
    assertThatThrownBy(() -> Backoff.of(ofSeconds(-1), ofSeconds(1)))
        .hasMessageContaining("must rise");
    assertThatThrownBy(() -> Backoff.of(ofSeconds(1), ofDays(8))).hasMessageContaining("7 days");
    assertThatThrownBy(() -> TWO.withFailures(0)).hasMessageContaining("1 to 1,000");
    assertThatThrownBy(() -> TWO.withEvidenceGap(ofSeconds(-1)))
        .hasMessageContaining("0 to 7 days");
  }
}
