package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fights;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.world.movement.Escorts;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.instance.InstanceContainer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The dungeon's mobs in the demo world, against players who stand where they are put. */
class DemoDungeonTest {
  private final Set<String> abilities = new HashSet<>();
  private final TestZone zone;
  private final Fights fights;

  DemoDungeonTest() {
    InstanceContainer world = DemoWorld.create(HeadlessServer.PROCESS.instance());
    DemoDungeon dungeon = new DemoDungeon(world);
    zone = new TestZone(world, dungeon.addTo(DemoCreatures.engine()), MinestomOptions.DEFAULT);
    dungeon.populate(zone.ai);
    fights = Fights.of(zone.ai.engine());
    world
        .eventNode()
        .addListener(
            EntityAttackEvent.class,
            blow -> abilities.add(blow.getEntity().getTag(MinestomAi.ATTACK)));
    zone.run(1);
  }

  @AfterEach
  void close() {
    zone.close();
  }

  @Test
  void aPackGoesForWhoeverHitsHardestHealsItsOwnAndEvadesWhenTheyLeave() {
    LivingEntity brute = mobs("gnoll_brute").getFirst();
    Player weak = player(30, 78);
    Player strong = player(30, 77);
    for (int i = 0; i < 3; i++) {
      brute.damage(Damage.fromPlayer(weak, 1));
    }
    brute.damage(Damage.fromPlayer(strong, 9));
    zone.run(0.5);

    assertThat(fights.threat(brute.getEntityId(), weak.getEntityId())).isCloseTo(3, within(0.2));
    assertThat(fights.threat(brute.getEntityId(), strong.getEntityId())).isCloseTo(9, within(0.2));
    assertThat(zone.agent(brute).facts().get(CombatDomain.TARGET)).isEqualTo(strong.getEntityId());

    zone.until(20, () -> abilities.containsAll(Set.of("maul", "arrow", "mend", "aimed_shot")));
    assertThat(brute.getHealth()).isGreaterThanOrEqualTo(20 - 12 + 6);
    assertThat(strong.getHealth()).isLessThan(500);

    brute.damage(Damage.fromPlayer(strong, 1));
    weak.teleport(DemoWorld.SPAWN).join();
    strong.teleport(DemoWorld.SPAWN).join();
    zone.until(40, () -> brute.getHealth() == 20 && zone.agent(brute).goal() == null);
    assertThat(brute.getDistance(at(33, 77))).isLessThan(2.5);
  }

  @Test
  void theWayInIsOpenThePatrolAttacksAndTheSquadTakesItsRoles() {
    Entity visitor = zone.spawn(EntityType.VILLAGER, "villager", DungeonKeep.WAY_IN.add(0, 1, -2));
    zone.assertArrives(visitor, at(2, 72), () -> {});
    visitor.remove();

    player(8, 78);
    zone.until(40, () -> abilities.contains("slash"));

    mobs("legionary").getFirst().damage(Damage.fromPlayer(player(46, 78), 1));
    zone.until(30, () -> abilities.containsAll(Set.of("shield_bash", "backstab", "javelin")));
  }

  @Test
  void theBossSummonsAddsThatFightAndChannelsInItsLastPhase() {
    LivingEntity king = mobs("bone_king").getFirst();
    Player hero = player(72, 78);
    king.damage(Damage.fromPlayer(hero, 1));
    zone.until(10, () -> abilities.contains("crushing_blow"));
    assertThat(abilities).doesNotContain("shadow_bolt", "slash");

    king.damage(Damage.fromPlayer(hero, 35));
    zone.until(15, () -> abilities.containsAll(Set.of("shadow_bolt", "slash")));
    assertThat(mobs("skeleton")).hasSize(4);
    assertThat(abilities).doesNotContain("soul_drain");

    king.damage(Damage.fromPlayer(hero, 35));
    zone.until(15, () -> abilities.contains("soul_drain"));

    hero.teleport(DemoWorld.SPAWN).join();
    zone.until(40, () -> king.getHealth() == 100 && mobs("skeleton").size() == 2);
  }

  @Test
  void theCaptiveIsEscortedOutOfAClearedKeep() {
    LivingEntity captive = mobs("captive").getFirst();
    List.copyOf(zone.world.getEntities()).stream()
        .filter(mob -> !mob.equals(captive))
        .forEach(Entity::remove);
    Player guide = player(63, 83);
    EventDispatcher.call(new PlayerEntityInteractEvent(guide, captive, PlayerHand.MAIN, Vec.ZERO));

    zone.until(20, () -> zone.agent(captive).facts().get(Escorts.STAGE) == Escorts.Stage.WAITING);
    zone.until(
        60,
        () -> {
          guide.refreshPosition(captive.getPosition().add(2, 0, 0));
          return zone.agent(captive).facts().get(Escorts.STAGE) == Escorts.Stage.ARRIVED;
        });
    assertThat(captive.getDistance(at(2, 72))).isLessThan(1);
  }

  private Player player(int x, int z) {
    Player player = HeadlessServer.addPlayer(zone.world, at(x, z));
    player.getAttribute(Attribute.MAX_HEALTH).setBaseValue(500);
    player.getAttribute(Attribute.KNOCKBACK_RESISTANCE).setBaseValue(1);
    player.heal();
    return player;
  }

  private List<LivingEntity> mobs(String archetype) {
    return zone.world.getEntities().stream()
        .filter(entity -> archetype.equals(entity.getTag(DemoDungeon.ARCHETYPE)))
        .sorted(Comparator.comparingInt(Entity::getEntityId))
        .map(LivingEntity.class::cast)
        .toList();
  }

  private static Pos at(int x, int z) {
    return new Pos(x + 0.5, DungeonKeep.FLOOR, z + 0.5);
  }
}
