package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.fleeing;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.test;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Claim;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClaimsTest {
  private static final Claim BED = Claim.ofEntities("bed");
  private static final BoolKey WASHED = Key.ofBool("washed").initially(false);

  private final Rig rig = Rig.strict();
  private boolean trips;

  /** Washing takes 1 s, and lying down in bed 100, the only one, 5 s. */
  private void bedtime(Claim kind, int amount, Claim.Span span) {
    rig.boot(
        "Sleep, Flee",
        "wash, lie",
        words -> {
          fleeing(words);
          words.goal("Sleep").wants(DONE.isTrue());
          words.action("wash").effect(WASHED.set(true)).runs(seconds(1));
          words
              .action("lie")
              .forEach(THING, (context, out) -> out.offer(100, 0))
              .claims(kind, THING, amount, span)
              .requires(WASHED.isTrue())
              .effect(DONE.set(true))
              .runs(sequence(seconds(5), test("stays up", context -> !trips)));
        });
  }

  private boolean bedIsFree() {
    return BED.available(rig.engine().context(), 100) == 1;
  }

  @Test
  void thePlannerSeesWhatIsTakenAndTheExplanationNamesTheHolder() {
    bedtime(BED, 1, Claim.Span.PLAN);
    List<Agent> both = rig.attachAll(2);
    rig.tick();

    assertThat(rig.lines("2: ")).containsExactly("2: shelved Sleep, no plan");
    assertThat(both.get(0).explain().claims()).containsExactly("bed #100 x1, for the plan");
    assertThat(both.get(1).explain().toString()).contains("needs the bed claimed by #1");
  }

  @Test
  void anAgentThatHasLongBackedOffNoticesThatAClaimWasReleased() {
    rig.boot(
        "Sleep",
        "lie",
        words -> {
          words.goal("Sleep").wants(DONE.isTrue());
          words
              .action("lie")
              .forEach(THING, (context, out) -> out.offer(100, 0))
              .claims(BED, THING)
              .effect(DONE.set(true))
              .runs(anHour());
        });
    List<Agent> both = rig.attachAll(2);
    rig.run(200);
    rig.runUntil("2: shelved Sleep, no plan");
    both.get(0).detach();

    assertThat(rig.runUntil("2: begin lie")).isLessThanOrEqualTo(5_500);
  }

  @Test
  void losingTheRaceFailsTheStepAsClaimTaken() {
    bedtime(BED, 1, Claim.Span.STEP);
    rig.attachAll(2);
    rig.run(2);

    assertThat(rig.lines("2: "))
        .containsSubsequence(
            "2: succeeded wash", "2: failed lie, claim taken", "2: shelved Sleep, no plan");
    assertThat(rig.runUntil("2: succeeded lie")).isLessThan(11_000);
  }

  @Test
  void aStockIsSharedOutUpToItsCapacity() {
    bedtime(Claim.ofEntities("loaves").withCapacity((context, stock) -> 12), 5, Claim.Span.PLAN);
    List<Agent> three = rig.attachAll(3);
    rig.tick();

    assertThat(three).extracting(Agent::goal).containsExactly("Sleep", "Sleep", null);
  }

  @Test
  void aClaimForTheGoalSurvivesAReplan() {
    trips = true;
    bedtime(BED, 1, Claim.Span.GOAL);
    rig.attach(2).setGoalEnabled("Sleep", false);
    Agent holder = rig.attach(1);
    List<Boolean> freeAtReplan = new ArrayList<>();
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void stepEnded(
                  long entity, String archetype, String action, Ending ending, Reason reason) {
                freeAtReplan.add(bedIsFree());
              }
            });
    rig.run(12);

    assertThat(freeAtReplan).containsExactly(false, false, false);
    assertThat(holder.goal()).isEqualTo("Sleep");
  }

  /** The ways in which a plan can end. */
  enum End {
    SUCCESS(agent -> {}),
    FAILURE(agent -> {}),
    BETTER_GOAL(agent -> agent.facts().set(DANGER, true)),
    ORDER(agent -> agent.order(Order.hold())),
    SWITCHED_OFF(agent -> agent.setGoalEnabled("Sleep", false)),
    PLAYER(agent -> agent.setState(Agent.State.PLAYER_CONTROLLED)),
    SUSPENSION(agent -> agent.setState(Agent.State.SUSPENDED)),
    DYING(agent -> agent.setState(Agent.State.DYING)),
    DETACHING(Agent::detach);

    @SuppressWarnings("ImmutableEnumChecker") // These lambdas hold nothing.
    private final Consumer<Agent> cause;

    End(Consumer<Agent> cause) {
      this.cause = cause;
    }
  }

  @ParameterizedTest
  @EnumSource
  void whateverEndsAPlanEndsItsStepOnceAndReleasesItsClaims(End end) {
    for (Claim.Span span : Claim.Span.values()) {
      new ClaimsTest().endsCleanly(end, span);
    }
  }

  private void endsCleanly(End end, Claim.Span span) {
    trips = end == End.FAILURE;
    bedtime(BED, 1, span);
    Agent agent = rig.attach(1);
    rig.run(2);
    assertThat(bedIsFree()).isFalse();

    end.cause.accept(agent);
    rig.run(15);

    assertThat(bedIsFree()).as("%s", span).isTrue();
    assertThat(rig.lines(" lie")).hasSize(2 * rig.count("begin lie"));
  }

  @Test
  void aLeafTakesAndReleasesAClaimItself() {
    rig.start(
        "Nap",
        "",
        words -> {
          words.claims(BED);
          words
              .goal("Nap")
              .runs(
                  sequence(
                      test("take", context -> BED.take(context, 100, 1, Claim.Span.STEP)),
                          seconds(1),
                      run("release", context -> BED.release(context, 100)), anHour()));
        });
    rig.tick();
    assertThat(bedIsFree()).isFalse();
    rig.run(1);
    assertThat(bedIsFree()).isTrue();
  }
}
