package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.tree.Context;
import dev.bestir.world.route.Move;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A host without cells, whose two bodies stand a cell apart. */
class SightPortsTest {
  private static final Sight WALL = (fromX, fromY, fromZ, toX, toY, toZ) -> false;

  private static final Bodies PAIR =
      new Bodies() {
        @Override
        public boolean locate(long entity, Pose into) {
          into.set((double) entity, 0, 0, 1, 0);
          return true;
        }

        @Override
        public void near(double x, double y, double z, double radius, Visitor visitor) {}

        @Override
        public void move(long entity, Pose to, Move how) {}
      };

  private Scene scene;

  @Test
  void aWallStopsSightAndBlows() {
    Context agent = agent(builder -> builder.service(Sight.SERVICE, WALL));

    assertThat(Noticing.sees(agent, 2)).isFalse();
    assertThat(Attack.reaches(agent, 2, 2)).isFalse();
    assertThat(scene.engine.warnings()).noneMatch(warning -> warning.contains("through walls"));
  }

  @Test
  void glassStopsOnlyBlows() {
    Context agent =
        agent(
            builder ->
                builder
                    .service(Sight.SERVICE, Sight.UNOBSTRUCTED)
                    .service(Reach.SERVICE, WALL::canSee));

    assertThat(Noticing.sees(agent, 2)).isTrue();
    assertThat(Attack.reaches(agent, 2, 2)).isFalse();
  }

  @Test
  void bootWarnsAHostThatSuppliesNoWalls() {
    Context agent = agent(builder -> {});

    assertThat(Attack.reaches(agent, 2, 2)).isTrue();
    assertThat(scene.engine.warnings()).anyMatch(warning -> warning.contains("through walls"));
  }

  private Context agent(Consumer<EngineBuilder> ports) {
    scene = new Scene(PAIR, "", Walk.to(Scene.SPOT).tree(), ports);
    Agent agent = scene.engine.attach(1, "npc");
    return scene.context(agent);
  }
}
