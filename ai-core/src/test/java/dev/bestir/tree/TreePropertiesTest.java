package dev.bestir.tree;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Rig;
import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Random trees leave the same trace of starts, ticks and cancels as a naive walker does. */
class TreePropertiesTest {
  private static final int TICKS = 60;
  private static final int TREES = Integer.getInteger("bestir.trees", 1000);

  /** A way to run a tree, with the dice of a twin of its agent. */
  private record Subject(Board facts, Runnable tick, Runnable cancel, DoubleSupplier twinsDice) {}

  private static void holdAgainstTheWalker(int trees, Function<Tree, Subject> setUp) {
    int cancels = 0;
    for (int seed = 0; seed < trees; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      Sketch sketch = Sketch.endless(random);
      List<String> trace = new ArrayList<>();
      Tree tree = sketch.toTree(trace);
      Subject subject = setUp.apply(tree);
      NaiveWalker.World world = new NaiveWalker.World(subject.twinsDice);
      NaiveWalker walker = new NaiveWalker(sketch, world);
      for (int tick = 0; tick < TICKS; tick++) {
        if (random.nextInt(4) == 0) {
          int key = random.nextInt(world.facts.length);
          world.facts[key] = !world.facts[key];
          subject.facts.set(Sketch.KEYS.get(key), world.facts[key]);
        }
        world.now += Sketch.TICK_MILLIS;
        walker.tick();
        subject.tick.run();
      }
      cancels += trace.stream().anyMatch(line -> line.contains("cancel")) ? 1 : 0;
      walker.cancel();
      subject.cancel.run();

      assertThat(trace).as("seed %d: %s", seed, tree).isEqualTo(world.trace);
    }
    assertThat(cancels).as("trees in which a leaf was cut short").isGreaterThan(trees / 5);
  }

  @Test
  void inARunner() {
    holdAgainstTheWalker(
        TREES,
        tree -> {
          TreeRunner runner = TreeRunner.of(tree, Sketch.KEYS.toArray(BoolKey[]::new));
          Context agent = runner.attach(1);
          Runnable tick =
              () -> {
                runner.advance(ofMillis(Sketch.TICK_MILLIS));
                runner.tick(agent);
              };
          return new Subject(agent, tick, () -> runner.cancel(agent), runner.attach(1)::random);
        });
  }

  @Test
  void inAnEngineThatLetsSleepingTreesLie() {
    holdAgainstTheWalker(
        TREES / 4,
        tree -> {
          Rig rig = Rig.strict();
          Agent agent =
              rig.start(
                  "Work",
                  "",
                  words -> {
                    words.beliefs(Sketch.KEYS.toArray(BoolKey[]::new));
                    words.goal("Work").runs(tree);
                  });
          Engine twin = rig.builder.build();
          twin.attach(1, "npc");
          return new Subject(
              agent.overrideFacts(),
              rig::tick,
              agent::detach,
              requireNonNull(twin.context().other(1))::random);
        });
  }
}
