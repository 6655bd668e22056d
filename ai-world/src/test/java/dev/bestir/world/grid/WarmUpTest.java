package dev.bestir.world.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import dev.bestir.tree.Trees;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** A service of the game's own. */
  interface Diary {
    void note(String entry);
  }

  private static final Service<Diary> DIARY = Service.of(Diary.class);

  private static final Domain STROLLERS =
      Domain.of(
          "strollers",
          words -> {
            words.uses(new WorldDomain());
            words.needs(DIARY);
            for (String goal : List.of("Roam", "Patrol")) {
              words
                  .goal(goal)
                  .runs(
                      Trees.sequence(
                          Trees.run("note", agent -> agent.service(DIARY).note(goal)),
                          Walk.to(agent -> Spots.random(agent, WorldDomain.here(agent), 8))
                              .tree()));
            }
          });

  /** A game, and every call that its own objects get. */
  private static final class Game {
    final List<String> calls = new ArrayList<>();
    final GridWorld world = new GridWorld(new FlatTerrain(32, 32));
    final EngineBuilder builder =
        Engine.builder()
            .strict()
            .domain(STROLLERS)
            .profiles(Profiles.ofText("deer.yaml", "{identifier: deer, goals: [Roam]}"))
            .profiles(Profiles.ofText("guard.yaml", "{identifier: guard, goals: [Patrol]}"))
            .host(world)
            .service(DIARY, calls::add)
            .detail(
                (entity, current) -> {
                  calls.add("detail");
                  return Detail.FULL;
                })
            .listener(
                new Listener() {
                  @Override
                  public void stepStarted(long entity, String archetype, String action) {
                    calls.add("step");
                  }
                });

    long play() {
      Engine engine = builder.build();
      world.connect(engine);
      world.spawnAgent("deer", 10, 0, 10);
      world.spawnAgent("guard", 20, 0, 20);
      for (int tick = 0; tick < 200; tick++) {
        engine.tick(Duration.ofMillis(50));
      }
      return engine.digest();
    }
  }

  @Test
  void playsEveryArchetypeAndLeavesTheGameAlone() {
    Game cold = new Game();
    Game warm = new Game();
    Set<String> played = new HashSet<>();

    WarmUp.run(
        warm.builder, Duration.ZERO, (world, scratch) -> scratch.service(DIARY, played::add));

    assertThat(played).containsExactlyInAnyOrder("Roam", "Patrol");
    assertThat(warm.calls).isEmpty();
    assertThat(warm.world.save()).isEqualTo(cold.world.save());
    assertThat(warm.play()).isEqualTo(cold.play());
    assertThat(warm.calls).isEqualTo(cold.calls).contains("Roam", "detail", "step");
  }

  @Test
  void namesAServiceThatHasNoStandIn() {
    Game game = new Game();

    assertThatThrownBy(() -> WarmUp.run(game.builder, Duration.ZERO))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("Diary");
    assertThat(game.calls).isEmpty();
  }
}
