package dev.bestir.minestom.demo;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.profile.Profiles;
import java.util.List;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;

/** The 200 creatures of the {@link DemoWorld}. */
final class DemoCreatures {
  /** Creatures that start on a square grid round a point, on the ground if its y is unknown. */
  private record Herd(EntityType type, String archetype, int size, Pos centre) {}

  private static final double ON_GROUND = Double.NaN;
  private static final List<Herd> HERDS =
      List.of(
          new Herd(EntityType.COW, "cow", 16, new Pos(-4.5, ON_GROUND, -20.5)),
          new Herd(EntityType.COW, "cow", 16, new Pos(18.5, ON_GROUND, 28.5)),
          new Herd(EntityType.SHEEP, "sheep", 25, new Pos(20.5, ON_GROUND, -16.5)),
          new Herd(EntityType.SHEEP, "sheep", 25, new Pos(-20.5, ON_GROUND, 30.5)),
          new Herd(EntityType.PIG, "sheep", 16, new Pos(-36.5, ON_GROUND, -16.5)),
          new Herd(EntityType.HORSE, "horse", 12, new Pos(-16.5, ON_GROUND, -40.5)),
          new Herd(EntityType.WOLF, "wolf", 4, new Pos(-38.5, ON_GROUND, 48.5)),
          new Herd(EntityType.COD, "fish", 20, DemoWorld.LAKE),
          new Herd(EntityType.SALMON, "fish", 16, DemoWorld.LAKE.add(0, -1, 0)),
          new Herd(EntityType.TURTLE, "turtle", 6, DemoWorld.LAKE.add(-10, 3, 0)),
          new Herd(EntityType.PARROT, "bird", 25, new Pos(16.5, DemoWorld.LEVEL + 12, -6.5)),
          new Herd(EntityType.BAT, "bird", 9, DemoWorld.CAVE.add(0, 2, 0)),
          new Herd(EntityType.ARMADILLO, "cow", 6, DemoWorld.CAVE),
          new Herd(EntityType.VILLAGER, "villager", 4, DemoWorld.UPSTAIRS));

  private DemoCreatures() {}

  static EngineBuilder engine() {
    String[] files =
        Stream.of("cow", "horse", "sheep", "wolf", "roamer", "fish", "turtle", "bird", "villager")
            .map(name -> name + ".yaml")
            .toArray(String[]::new);
    return Engine.builder()
        .domain(new Creatures())
        .profiles(Creatures.profiles())
        .profiles(Profiles.onClasspath(DemoCreatures.class, files));
  }

  static void spawn(Instance instance, MinestomAi ai) {
    for (Herd herd : HERDS) {
      int side = (int) Math.ceil(Math.sqrt(herd.size()));
      for (int i = 0; i < herd.size(); i++) {
        Pos at =
            herd.centre()
                .add(2 * (i % side) - side + side % 2, 0, 2 * (i / side) - side + side % 2);
        spawn(instance, ai, herd, Double.isNaN(at.y()) ? onGround(at) : at);
      }
    }
  }

  /** A creature that dies is born again where it started. */
  private static void spawn(Instance instance, MinestomAi ai, Herd herd, Pos at) {
    EntityCreature creature =
        new EntityCreature(herd.type()) {
          @Override
          public void kill() {
            super.kill();
            DemoCreatures.spawn(instance, ai, herd, at);
          }
        };
    creature.setInstance(instance, at).join();
    var _ =
        ai.add(creature, herd.archetype())
            .thenAccept(agent -> agent.join(Creatures.PACK, 1L + HERDS.indexOf(herd)));
  }

  /** High enough for a body that is wider than its cell. */
  private static Pos onGround(Pos at) {
    int highest = Integer.MIN_VALUE;
    for (int i = 0; i < 9; i++) {
      highest =
          Math.max(highest, DemoWorld.ground(at.blockX() + i % 3 - 1, at.blockZ() + i / 3 - 1));
    }
    return at.withY(highest);
  }
}
