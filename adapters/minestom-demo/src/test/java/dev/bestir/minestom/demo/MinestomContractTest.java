package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.testkit.host.HostCheck;
import dev.bestir.testkit.host.TestHost;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class MinestomContractTest {
  @Test
  void theAdapterKeepsTheContractsOfItsPorts() {
    InstanceContainer world = HeadlessServer.flatWorld(4);
    try {
      assertThat(HostCheck.verify(new Server(world), 32, 0, 32).unchecked())
          .noneMatch(
              line -> line.matches("(Combat|Ground|Doors|Biomes|Reports).*|.*needs TestHost.*"));
    } finally {
      HeadlessServer.remove(world);
    }
  }

  private static final class Server implements TestHost {
    private final InstanceContainer world;
    private MinestomAi ai;

    Server(InstanceContainer world) {
      this.world = world;
    }

    @Override
    public Engine start(EngineBuilder builder) {
      ai = MinestomAi.attach(world, builder);
      return ai.engine();
    }

    @Override
    public long spawn(String archetype, double x, double y, double z) {
      EntityCreature mob = new EntityCreature(EntityType.ZOMBIE);
      mob.setInstance(world, new Pos(x, y, z)).join();
      var _ = ai.add(mob, archetype);
      return mob.getEntityId();
    }

    @Override
    public void remove(long entity) {
      world.getEntityById((int) entity).remove();
    }

    @Override
    public void tick(Engine engine) {
      HeadlessServer.tick();
    }

    @Override
    public boolean push(long entity, double x, double y, double z) {
      world.getEntityById((int) entity).teleport(new Pos(x, y, z)).join();
      return true;
    }

    @Override
    public boolean setWall(double x, double y, double z, boolean present) {
      return build(new Pos(x, y, z), present, Block.STONE, Block.STONE);
    }

    @Override
    public boolean setDoor(double x, double y, double z, boolean present) {
      return build(
          new Pos(x, y, z), present, Block.OAK_DOOR, Block.OAK_DOOR.withProperty("half", "upper"));
    }

    private boolean build(Pos at, boolean present, Block lower, Block upper) {
      world.setBlock(at, present ? lower : Block.AIR);
      world.setBlock(at.add(0, 1, 0), present ? upper : Block.AIR);
      return true;
    }
  }
}
