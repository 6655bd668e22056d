package example.ecs;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.testkit.host.HostCheck;
import dev.bestir.testkit.host.TestHost;
import org.junit.jupiter.api.Test;

class PortsTest {
  @Test
  void theGameKeepsTheContractsOfItsPorts() {
    HostCheck.verify(new GameUnderTest(), 0, 0, 0);
  }

  private static final class GameUnderTest implements TestHost {
    private Game game;

    @Override
    public Engine start(EngineBuilder builder) {
      game = new Game(builder);
      return game.engine;
    }

    @Override
    public long spawn(String archetype, double x, double y, double z) {
      return game.spawnCreature(archetype, x, z).id();
    }

    @Override
    public void remove(long entity) {
      game.world.delete(Math.toIntExact(entity));
    }

    @Override
    public void tick(Engine engine) {
      game.frame(0.05f);
    }
  }
}
