package dev.bestir.testkit;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A strict engine for a test, run at 20 ticks a game second and as fast as it can. Set it up, cast
 * agents, run game time, and assert on them. One thread at a time.
 *
 * <p>The engine is built when it is first needed, which throws a SetupException for any fault in
 * the domains or profiles. Setting it up after that throws IllegalStateException.
 */
public final class Rehearsal {
  static final Duration TICK = Duration.ofMillis(50);

  private final Scene scene;
  private final EngineBuilder builder = Engine.builder().strict();
  private final Map<String, Tree> replacedTrees = new LinkedHashMap<>();
  private final Map<Long, Performer> performers = new HashMap<>();
  private @Nullable Engine engine;
  private int profiles;

  private Rehearsal(Scene scene) {
    this.scene = scene;
    scene.configure(builder);
  }

  /** Returns a rehearsal of domains that need no host. */
  public static Rehearsal of(Domain... domains) {
    return new Rehearsal(builder -> Arrays.stream(domains).forEach(builder::domain));
  }

  /** Returns a rehearsal in a scene. It starts empty: the scene's own agents aren't attached. */
  public static Rehearsal in(Scene scene) {
    return new Rehearsal(scene);
  }

  /** The same as {@link #in}, which is a keyword in Kotlin. */
  public static Rehearsal inScene(Scene scene) {
    return in(scene);
  }

  /** Adds a profile, written as YAML. */
  public Rehearsal profile(String yaml) {
    return configure(unbuilt -> unbuilt.profiles(Profiles.ofText("profile " + ++profiles, yaml)));
  }

  /** Changes anything else about the engine, such as its seed, its services or its profiles. */
  public Rehearsal configure(Consumer<EngineBuilder> change) {
    if (engine != null) {
      throw new IllegalStateException("Set a rehearsal up before casting or running it");
    }
    change.accept(builder);
    return this;
  }

  /** Has an action, named as {@code domain:action}, run this tree in place of its own. */
  public Rehearsal replace(String action, Tree tree) {
    return configure(unbuilt -> replacedTrees.put(action, tree));
  }

  /** Has an action do nothing but succeed after this long. */
  public Rehearsal succeeds(String action, Duration after) {
    return replace(action, Trees.waitFor(after));
  }

  /** Has an action do nothing but fail at once, for this reason. */
  public Rehearsal fails(String action, Reason reason) {
    return replace(action, Trees.fail(reason));
  }

  /** Attaches an agent of the archetype, with the lowest entity id from 1 that has no agent. */
  public Performer cast(String archetype) {
    long entity = 1;
    while (engine().agent(entity) != null) {
      entity++;
    }
    return watch(engine().attach(entity, archetype));
  }

  /** Starts recording an agent that the scene's host attached. */
  public Performer watch(Agent agent) {
    Performer performer = new Performer(this, agent);
    performers.put(agent.entity(), performer);
    return performer;
  }

  /** Runs this much game time, rounded up to whole ticks. A fault in any code is thrown. */
  public Rehearsal run(Duration time) {
    runUntil(() -> false, time);
    return this;
  }

  /** Returns the engine. */
  public Engine engine() {
    if (engine == null) {
      Engine built =
          builder
              .domain(Domain.of("testkit", this::declareReplacedTrees))
              .listener(new CompletedStepRecorder())
              .build();
      engine = built;
      scene.connect(built);
    }
    return engine;
  }

  boolean runUntil(BooleanSupplier done, Duration limit) {
    long end = engine().now() + limit.toMillis();
    while (!done.getAsBoolean()) {
      if (engine().now() >= end) {
        return false;
      }
      scene.tick(engine(), TICK);
    }
    return true;
  }

  private void declareReplacedTrees(Vocabulary words) {
    words.appliesToEveryArchetype();
    replacedTrees.forEach(
        (action, tree) -> words.amendAction(action, original -> original.runs(tree)));
  }

  private final class CompletedStepRecorder implements Listener {
    @Override
    public void stepEnded(
        long entity, String archetype, String action, Ending ending, Reason reason) {
      Performer performer = performers.get(entity);
      if (performer != null && ending == Ending.SUCCEEDED) {
        performer.completed.add(action);
      }
    }
  }
}
