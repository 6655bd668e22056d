package starship;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.profile.Profiles;
import java.time.Duration;

public final class Voyage {
  private Voyage() {}

  static EngineBuilder setUp(EngineBuilder builder, Ship ship) {
    return builder
        .domain(new Watches())
        .domain(new Repairs())
        .profiles(Profiles.onClasspath(Voyage.class, "engineer.yaml"))
        .host(ship);
  }

  public static void main(String[] args) {
    Ship ship = new Ship();
    Engine engine = setUp(Engine.builder(), ship).seed(7).build();
    engine.addListener(
        new Listener() {
          @Override
          public void goalChanged(long entity, String archetype, String from, String to) {
            System.out.printf(
                "%3d s  #%d: %s%n", engine.now() / 1000, entity, to == null ? "off duty" : to);
          }
        });
    engine.attach(1, "engineer");
    engine.attach(2, "engineer");

    engine.facts().set(Repairs.RED_ALERT, true);
    ship.changeHull(-30);
    run(engine, 10);
    engine.facts().set(Repairs.RED_ALERT, false);
    run(engine, 110);
  }

  private static void run(Engine engine, int seconds) {
    for (int tick = 0; tick < seconds * 20; tick++) {
      engine.tick(Duration.ofMillis(50));
    }
  }
}
