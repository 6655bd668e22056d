package dev.bestir.testkit;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene as one side of a comparison. */
record ComparedScene(Scene scene, Engine engine) implements ComparedRun {
  /** Starts a fresh scene with these profiles, from the snapshot if there is one. */
  static ComparedRun start(Scene scene, Profiles profiles, long seed, byte @Nullable [] snapshot) {
    EngineBuilder builder = Engine.builder();
    scene.configure(builder);
    Engine engine = builder.profiles(profiles).seed(seed).strict().build();
    if (snapshot == null) {
      scene.connect(engine);
      scene.populate(engine);
    } else {
      engine.load(snapshot);
      scene.connect(engine);
    }
    return new ComparedScene(scene, engine);
  }

  @Override
  public void tick() {
    scene.tick(engine, Rehearsal.TICK);
  }

  @Override
  public long deaths(String archetype) {
    return scene.deaths(archetype);
  }

  @Override
  public Map<String, Long> goodsMade() {
    return scene.goodsMade();
  }
}
