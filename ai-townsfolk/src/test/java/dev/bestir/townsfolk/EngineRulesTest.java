package dev.bestir.townsfolk;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.testkit.Rules;
import dev.bestir.testkit.Scene;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class EngineRulesTest {
  @Test
  void villagersKeepTheEnginesRulesFromAfternoonIntoTheNight() {
    Rules.check(Afternoon::new, Duration.ofSeconds(450));
  }

  private static final class Afternoon implements Scene {
    private final GridWorld world = new GridWorld(new FlatTerrain(64, 64));
    private final GridTown town = new GridTown(world, Hamlet.HOUR);

    @Override
    public void configure(EngineBuilder builder) {
      builder.domain(new Townsfolk()).profiles(Townsfolk.profiles()).host(world).host(town);
    }

    @Override
    public void connect(Engine engine) {
      world.connect(engine);
      town.connect(engine);
    }

    @Override
    public void populate(Engine engine) {
      int village = town.addVillage();
      for (Sites.Kind kind : Sites.Kind.values()) {
        for (int i = 0; i < 6; i++) {
          town.addSite(village, kind, "", 10.5 + 2 * kind.ordinal(), 0, 10.5 + 4 * i);
        }
      }
      for (Good good : Good.values()) {
        long store = town.site(village, Sites.Kind.STORE, good.ordinal());
        town.setPolicy(store, good, StockPolicy.upTo(90));
        town.setStock(store, good, 30);
      }
      for (String trade : engine.archetypes()) {
        long villager = world.spawnAgent(trade, 5.5, 0, 10.5 + world.bodyCount()).entity();
        town.addPerson(villager, village, trade);
      }
    }

    @Override
    public void tick(Engine engine, Duration elapsed) {
      engine.setCalendar(0, (14.5 + (double) engine.now() / 50_000) % 24);
      town.tick();
      engine.tick(elapsed);
    }
  }
}
