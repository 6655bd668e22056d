package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.combat.EvadeCause;
import dev.bestir.combat.FightListener;
import dev.bestir.combat.MobDomain;
import dev.bestir.engine.Engine;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.profile.Profiles;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A player who can be reached, but who is seldom where a mob could stand. */
class ChaseTest implements FightListener {
  private final List<EvadeCause> evades = new ArrayList<>();
  private int blows;

  @Override
  public void evadeStarted(long entity, EvadeCause cause) {
    evades.add(cause);
  }

  @ParameterizedTest(name = "{0}, {1}")
  @CsvSource({
    "zombie, jumps on the spot, 0, 30.5, 0, 0",
    "zombie, jumps away, 0, 30.5, 0, 0.05",
    "zombie, jumps on a block, 1, 36.5, 1, 0",
    "spider, jumps away, 0, 30.5, 0, 0.05",
    "spider, jumps against a wall, 3, 35.7, 0, 0",
    "zombie, jumps on a lip, 1, 35.75, 1, 0"
  })
  void isStruckAndNeverEvaded(String type, String trick, int wall, double x, int y, double pace) {
    String profile = "{identifier: mob, faction: mobs, goals: [Fight], body: {speed: 3}}";
    try (TestZone zone =
        new TestZone(
            HeadlessServer.flatWorld(4),
            Engine.builder()
                .domain(new MobDomain())
                .profiles(Profiles.ofText("mob.yaml", profile))
                .service(FightListener.SERVICE, this),
            MinestomOptions.DEFAULT)) {
      zone.fill(new Pos(36, -1, 8), new Pos(37, wall - 1, 40), Block.STONE);
      zone.fill(new Pos(24, 0, 22), new Pos(24, 0, 26), Block.COBBLESTONE_WALL);
      EntityCreature mob = zone.spawn(EntityType.fromKey(type), "mob", new Pos(20.5, 0, 24.5));
      Player player = HeadlessServer.addPlayer(zone.world, new Pos(x, y, 24.5));
      zone.world.eventNode().addListener(EntityAttackEvent.class, _ -> blows++);
      zone.tick();
      EventDispatcher.call(new EntityAttackEvent(player, mob));
      blows = 0;

      for (int tick = 0; tick < 400; tick++) {
        // A jump lasts 12 ticks, and is 1.25 high.
        double share = tick % 12 / 12.0;
        player.refreshPosition(new Pos(x + pace * tick, y + 5 * share * (1 - share), 24.5));
        player.heal();
        zone.tick();
      }

      assertThat(evades).isEmpty();
      assertThat(blows).as(trick).isGreaterThan(7);
    }
  }
}
