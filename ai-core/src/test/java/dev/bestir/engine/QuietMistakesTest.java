package dev.bestir.engine;

import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Mistakes that throw nothing must still show. */
class QuietMistakesTest {
  private static final Group SHIFT = Group.of("shift");
  private static final IntKey PLATES = Key.ofInt("plates").initially(0).sharedBy(SHIFT);
  private static final RealKey THIRST = Key.ofReal("thirst").initially(0);
  private static final Posture SIPPING = Posture.of("sipping");
  private static final Cell.OfInt TIPS = Cell.ofInt("tips").perAgent();

  private static Engine engine(Consumer<ActionBuilder> drink) {
    Domain tavern =
        words -> {
          words.drive(THIRST).rate(1).rateWhile(SIPPING, -5);
          words.beliefs(PLATES);
          words.cells(TIPS);
          words.onAttach(me -> TIPS.set(me, 3));
          drink.accept(words.action("drink").runs(waitFor(ofSeconds(1))));
        };
    return Engine.builder()
        .domain(Domain.of("tavern", tavern))
        .profiles(Profiles.ofText("cook", "{identifier: cook, actions: [drink]}"))
        .build();
  }

  @Test
  void bootWarnsOfAnEffectOnADriveThatNothingBringsAbout() {
    assertThat(engine(drink -> drink.effect(THIRST.set(0))).warnings())
        .singleElement()
        .asString()
        .contains("drink", "thirst", "instantEffect");
    assertThat(engine(drink -> drink.instantEffect(THIRST.set(0))).warnings()).isEmpty();
    assertThat(engine(drink -> drink.effect(THIRST.set(0)).posture(SIPPING)).warnings()).isEmpty();
  }

  @Test
  void anExplanationShowsCellsAndThatTheAgentIsInNoGroup() {
    Agent cook = engine(drink -> drink.instantEffect(THIRST.set(0))).attach(1, "cook");
    assertThat(cook.explain().toString()).contains("shift: not a member", "tavern:tips = 3");

    cook.join(SHIFT, 7);
    assertThat(cook.explain().toString()).contains("plates = 0 (belief, shift)");
  }
}
