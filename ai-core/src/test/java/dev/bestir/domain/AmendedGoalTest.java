package dev.bestir.domain;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.subtree;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Rig;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import org.junit.jupiter.api.Test;

class AmendedGoalTest {
  private static final Domain FARM =
      Domain.of(
          "farm",
          words -> {
            words.tree("pause", seconds(1));
            words.goal("Rest").runs(subtree("pause"));
          });

  private final Rig rig = Rig.strict();

  @Test
  void anAddedConditionHoldsOnlyForArchetypesOfTheAmendingDomain() {
    BoolKey allowed = Key.ofBool("allowed").initially(false);
    Domain strict =
        Domain.of(
            "strict",
            words -> {
              words.uses(FARM);
              words.hostWrites(allowed);
              words.amendGoal("farm:Rest", goal -> goal.availableWhen(allowed.isTrue()));
            });
    Engine engine =
        Engine.builder()
            .strict()
            .domain(strict)
            .profiles(Profiles.ofText("a", "{identifier: free, goals: [Rest]}"))
            .profiles(Profiles.ofText("b", "{identifier: serf, domains: [strict], goals: [Rest]}"))
            .build();
    Agent free = engine.attach(1, "free");
    Agent serf = engine.attach(2, "serf");
    engine.tick(ofSeconds(1));

    assertThat(free.goal()).isEqualTo("Rest");
    assertThat(serf.goal()).isNull();

    serf.facts().set(allowed, true);
    engine.tick(ofSeconds(1));

    assertThat(serf.goal()).isEqualTo("Rest");
  }

  @Test
  void aNewTreeMeansTheAmendingDomainsSubtrees() {
    rig.start(
        "Rest",
        "",
        words -> {
          words.uses(FARM);
          words.tree("pause", seconds(5));
          words.amendGoal("farm:Rest", goal -> goal.runs(subtree("pause")));
        });

    assertThat(rig.runUntil("succeeded Rest")).isEqualTo(5_050);
  }

  @Test
  void aTreeThatIsLeftAloneKeepsItsOwnSubtrees() {
    rig.start(
        "Rest",
        "",
        words -> {
          words.uses(FARM);
          words.tree("pause", seconds(5));
          words.amendGoal("farm:Rest", goal -> goal.availableWhen(DANGER.isFalse()));
        });

    assertThat(rig.runUntil("succeeded Rest")).isEqualTo(1_050);
  }

  @Test
  void bootReportsAWrongNameAndAnUnsoundChange() {
    Domain careless =
        words -> {
          words.uses(FARM);
          words.amendGoal("Rest", goal -> {});
          words.amendGoal("farm:Rest", goal -> goal.priority(101));
        };

    assertThatThrownBy(() -> rig.boot("Rest", "", careless))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll("did you mean 'farm:Rest'?", "must be from 0 to 100");
  }
}
