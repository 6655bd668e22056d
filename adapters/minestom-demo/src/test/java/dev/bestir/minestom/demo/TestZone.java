package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Reason;
import dev.bestir.world.Orders;
import dev.bestir.world.Places;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;

/** An instance with an engine, which checks after every tick that no mob is inside a block. */
final class TestZone implements AutoCloseable {
  final InstanceContainer world;
  final MinestomAi ai;

  TestZone(InstanceContainer world, EngineBuilder engine, MinestomOptions options) {
    this.world = world;
    ai = MinestomAi.attach(world, engine.strict(), options);
  }

  /** A field 48 blocks square, with the demo's archetypes and "test", which only obeys orders. */
  static TestZone field(String body, MinestomOptions options) {
    String profile =
        "{identifier: test, goals: [ReturnHome], actions: [returnHome], wander_radius: 256, body: {%s}}"
            .formatted(body);
    return new TestZone(
        HeadlessServer.flatWorld(3),
        DemoCreatures.engine().profiles(Profiles.ofText("test.yaml", profile)),
        options);
  }

  EntityCreature spawn(EntityType type, String archetype, Pos at) {
    EntityCreature mob = new EntityCreature(type);
    mob.setInstance(world, at).join();
    CompletableFuture<Agent> agent = ai.add(mob, archetype);
    tick();
    assertThat(agent).isCompleted();
    return mob;
  }

  Agent agent(Entity mob) {
    return ai.engine().agent(mob.getEntityId());
  }

  int send(Entity mob, Point to) {
    return agent(mob).order(Orders.go(Places.of(to.x(), to.y(), to.z())));
  }

  /** Orders a walk, and returns how it ended. */
  Reason walk(Entity mob, Point to, Runnable eachTick) {
    int order = send(mob, to);
    until(
        90,
        () -> {
          eachTick.run();
          return agent(mob).orderOutcome(order) != null;
        });
    return agent(mob).orderOutcome(order);
  }

  void assertArrives(Entity mob, Point to, Runnable eachTick) {
    assertThat(walk(mob, to, eachTick)).as(() -> "at " + mob.getPosition()).isEqualTo(Reason.DONE);
    run(0.5);
    assertThat(mob.getDistance(to)).as(() -> "at " + mob.getPosition()).isLessThan(0.8);
  }

  void until(double seconds, BooleanSupplier done) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      if (tick >= seconds * 20) {
        throw new AssertionError(
            "Not done in "
                + seconds
                + " s: "
                + world.getEntities().stream().limit(3).map(Entity::getPosition).toList());
      }
      tick();
    }
  }

  void run(double seconds) {
    for (int tick = 0; tick < seconds * 20; tick++) {
      tick();
    }
  }

  void tick() {
    HeadlessServer.tick();
    for (Entity entity : world.getEntities()) {
      Point block = entity instanceof Player ? null : blockAround(entity);
      if (block != null) {
        throw new AssertionError(
            "%s at %s is inside %s at %s"
                .formatted(
                    entity.getEntityType(), entity.getPosition(), world.getBlock(block), block));
      }
    }
  }

  /** Asks Minestom's own shapes, so that a wrong voxel can't hide anything. */
  Point blockAround(Entity entity) {
    Pos at = entity.getPosition();
    Point min = at.add(entity.relativeStart()).sub(0, 0.5, 0);
    Point max = at.add(entity.relativeEnd());
    for (int x = min.blockX(); x <= max.blockX(); x++) {
      for (int y = min.blockY(); y <= max.blockY(); y++) {
        for (int z = min.blockZ(); z <= max.blockZ(); z++) {
          Block block = world.isChunkLoaded(x >> 4, z >> 4) ? world.getBlock(x, y, z) : Block.AIR;
          if (block
              .registry()
              .collisionShape()
              .intersectBox(at.sub(x, y, z), entity.getBoundingBox())) {
            return new Vec(x, y, z);
          }
        }
      }
    }
    return null;
  }

  void fill(Point from, Point to, Block block) {
    for (int x = Math.min(from.blockX(), to.blockX());
        x <= Math.max(from.blockX(), to.blockX());
        x++) {
      for (int y = Math.min(from.blockY(), to.blockY());
          y <= Math.max(from.blockY(), to.blockY());
          y++) {
        for (int z = Math.min(from.blockZ(), to.blockZ());
            z <= Math.max(from.blockZ(), to.blockZ());
            z++) {
          world.setBlock(x, y, z, block);
        }
      }
    }
  }

  @Override
  public void close() {
    HeadlessServer.remove(world);
  }
}
