package dev.bestir.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Order;
import dev.bestir.fact.Field;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A game that was written before creatures used ai-combat may have taken its names. */
class OwnCombatDomainTest {
  private static final Field<Double> ARMOUR = Field.ofReal("combat.armour", 0, 100).orElse(0.0);

  @Test
  void keepsItsDomainItsGoalsAndItsFields() {
    Domain own =
        Domain.of(
            "combat",
            words -> {
              words.uses(new Creatures());
              words.fields(ARMOUR);
              words.goal("Evade").priority(50).runs(Trees.waitFor(Duration.ofSeconds(5)));
            });
    GridWorld world = new GridWorld(new FlatTerrain(16, 16));
    String profile =
        "{identifier: boar, goals: [Evade, Wander], actions: [wander], combat: {armour: 3}}";
    Engine engine =
        Engine.builder()
            .domain(own)
            .profiles(Profiles.ofText("boar.yaml", profile))
            .host(world)
            .strict()
            .build();
    world.connect(engine);
    Agent boar = world.spawnAgent("boar", 8, 0, 8);

    boar.setGoalEnabled("Evade", true);
    boar.order(Order.pursue("Evade"));
    for (int tick = 0; tick < 20; tick++) {
      engine.tick(Duration.ofMillis(50));
    }

    assertThat(boar.goal()).isEqualTo("Evade");
    assertThat(engine.field("boar", ARMOUR)).isEqualTo(3);
  }
}
