package dev.bestir.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Field;
import dev.bestir.profile.Profiles;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import org.junit.jupiter.api.Test;

/** A domain that was written before combat had a section of that name. */
class OwnCombatFieldTest {
  private static final Field<String> STYLE = Field.ofText("combat").orElse("");

  @Test
  void aFieldCalledCombatStillLoadsBesideTheCreatures() {
    Domain game =
        Domain.of(
            "game",
            words -> {
              words.appliesToEveryArchetype();
              words.fields(STYLE);
            });
    Engine engine =
        Engine.builder()
            .domain(new Creatures())
            .domain(game)
            .host(new GridWorld(new FlatTerrain(8, 8)))
            .profiles(Creatures.profiles())
            .profiles(
                Profiles.ofText(
                    "boar.yaml", "{identifier: boar, extends: aggressive_melee, combat: reckless}"))
            .build();

    assertThat(engine.profile("boar")).containsEntry("combat", "reckless");
  }
}
