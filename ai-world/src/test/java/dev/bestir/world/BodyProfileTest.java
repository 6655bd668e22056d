package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.profile.SetupException;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Locomotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyProfileTest {
  @Test
  void aProfileThatSaysNothingIsAWalker() {
    assertThat(abilities("")).isEqualTo(Abilities.WALKER);
    assertThat(abilities("body: {width: 2, height: 3, step_height: 2}"))
        .isEqualTo(Abilities.WALKER.withSize(2, 3).withStepHeight(2));
  }

  @Test
  void sizesHaveFractionsAndABodyHasMovesAndCosts() {
    String profile =
        """
        body:
          width: 1.4
          height: 0.6
          step_height: 0.6
          moves: [climb, walk, swim]
          costs:
            - {kind: lava, cost: 7.5}
            - {kind: mud, cost: 2}
          avoids: [door, mud]
        """;

    assertThat(abilities(profile))
        .isEqualTo(abilities(profile.replace("\n", "\r\n")))
        .isEqualTo(
            Abilities.WALKER
                .withHitbox(Hitbox.of(1.4, 0.6))
                .withStepHeight(0.6)
                .withLocomotion(Locomotion.WALK, Locomotion.SWIM, Locomotion.CLIMB)
                .withCost("lava", 7.5)
                .withCost("door", Double.POSITIVE_INFINITY)
                .withCost("mud", Double.POSITIVE_INFINITY));
  }

  /** The body's map starts on line 4, and the wrong key is on line 5. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          width: 0                           | 5 | width
          width: 8.5                         | 5 | width
          height: tall                       | 5 | height
          step_height: -0.1                  | 5 | step_height
          step_height: 3                     | 4 | less than 3
          moves: [swin]                      | 5 | swim
          moves: []                          | 4 | walk, swim or fly
          moves: [climb]                     | 4 | walk, swim or fly
          costs: [{kind: mud, cost: 0.5}]    | 5 | cost
          costs: [{kind: mud}]               | 5 | cost
          costs: {mud: 3}                    | 5 | costs
          avoids: [[lava]]                   | 5 | avoids
          avoid: [lava]                      | 5 | avoids
          """)
  void aWrongValueIsReportedWithItsFileAndLine(String entry, int line, String cause) {
    assertThatThrownBy(() -> abilities("body:\n  speed: 3\n  " + entry))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("npc.yaml:" + line + ":")
        .hasMessageContaining(cause);
  }

  private static Abilities abilities(String profile) {
    return WorldDomain.abilities(new Scene(Scene.open(4), profile).engine, "npc");
  }
}
