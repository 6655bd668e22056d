package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.creatures.Creatures;
import dev.bestir.domain.Posture;
import dev.bestir.engine.Agent;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Ground;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.collision.PhysicsResult;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.entity.metadata.MobMeta;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the adapter does besides walking. */
class MinestomAiTest {
  private static final Pos MIDDLE = new Pos(24.5, 0, 24.5);

  private TestZone zone = TestZone.field("", MinestomOptions.DEFAULT.withoutTiers());

  @AfterEach
  void removeTheWorld() {
    zone.close();
  }

  private void restart(MinestomOptions options) {
    zone.close();
    zone = TestZone.field("", options);
  }

  @Test
  void everyBlockStateCanBeRead() {
    zone.spawn(EntityType.COW, "test", MIDDLE);
    ShapedTerrain terrain =
        (ShapedTerrain) zone.ai.engine().context().service(Ground.SERVICE).routeMap().terrain();
    Palette palette = zone.world.getChunk(0, 0).getSection(0).blockPalette();

    for (int state = 0; state < Block.statesCount(); state++) {
      palette.set(0, 0, 0, state);
      Voxel voxel = terrain.voxel(0, 0, 0);
      Block block = Block.fromStateId(state);
      assertThat(voxel.boxCount() == 0)
          .as(block::state)
          .isEqualTo(block.registry().collisionShape().relativeEnd().isZero());
    }
    assertThat(terrain.voxel(-1, 0, 0).isLoaded()).isFalse();
    assertThat(terrain.voxel(0, Integer.MAX_VALUE, 0).isLoaded()).isFalse();
  }

  @Test
  void aStrideNeverEndsInABlockAndALevelOneEndsWhereMinestomsSweepDoes() {
    Random random = new Random(1);
    List<Block> blocks =
        List.of(
            Block.STONE,
            Block.OAK_SLAB,
            Block.OAK_STAIRS,
            Block.OAK_FENCE,
            Block.OAK_DOOR,
            Block.RED_CARPET,
            Block.LADDER,
            Block.WATER);
    EntityCreature cow = zone.spawn(EntityType.COW, "test", MIDDLE);
    for (int i = 0; i < 150; i++) {
      zone.world.setBlock(
          MIDDLE.add(random.nextInt(16), random.nextInt(4), random.nextInt(16)),
          blocks.get(i % blocks.size()));
    }
    Bodies bodies = zone.ai.engine().context().service(Bodies.SERVICE);
    Pose to = new Pose();
    int stopped = 0;

    for (int i = 0; i < 10_000; i++) {
      cow.refreshPosition(
          MIDDLE.add(random.nextDouble(16), random.nextDouble(4), random.nextDouble(16)));
      if (zone.blockAround(cow) == null) {
        Vec stride =
            new Vec(
                random.nextDouble(-0.5, 0.5),
                i % 2 * random.nextDouble(-0.5, 0.5),
                random.nextDouble(-0.5, 0.5));
        PhysicsResult swept = CollisionUtils.handlePhysics(cow, stride);
        Pos end = cow.getPosition().add(stride);
        to.set(end.x(), end.y(), end.z(), 1, 0);
        bodies.move(cow.getEntityId(), to, Move.FLY);
        if (stride.y() == 0) {
          // The adapter keeps feet this far above where they are sent.
          assertThat(cow.getDistance(swept.newPosition().add(0, 1e-4, 0)))
              .as("to %s", end)
              .isLessThan(1e-4);
        }
        assertThat(zone.blockAround(cow)).as("by %s to %s", stride, end).isNull();
        stopped += swept.hasCollision() ? 1 : 0;
      }
    }
    assertThat(stopped).isGreaterThan(500);
  }

  @Test
  void aStruckCowIsKnockedBackAndStrikesBack() {
    EntityCreature cow = zone.spawn(EntityType.COW, "cow", MIDDLE);
    Player player = HeadlessServer.addPlayer(zone.world, MIDDLE.add(2, 0, 0));
    zone.run(0.2);

    EventDispatcher.call(new EntityAttackEvent(player, cow));
    zone.until(0.5, () -> cow.getPosition().x() < MIDDLE.x() - 0.5);
    assertThat(cow.getHealth()).isLessThan((float) cow.getAttributeValue(Attribute.MAX_HEALTH));
    zone.until(10, () -> player.getHealth() < 20);
    assertThat(cow.getTag(MinestomAi.ATTACK)).isEqualTo("butt");
    assertThat(((MobMeta) cow.getEntityMeta()).isAggressive()).isTrue();
  }

  @Test
  void aCancelledHitIsNotReported() {
    EntityCreature cow = zone.spawn(EntityType.COW, "cow", MIDDLE);
    EntityCreature other = zone.spawn(EntityType.COW, "test", MIDDLE.add(2, 0, 0));
    zone.world
        .eventNode()
        .addChild(
            EventNode.type("later", EventFilter.INSTANCE)
                .setPriority(1)
                .addListener(EntityDamageEvent.class, hit -> hit.setCancelled(true)));

    other.attack(cow);
    zone.run(1);
    assertThat(zone.agent(cow).facts().knows(WorldDomain.ATTACKER)).isFalse();
  }

  @Test
  void aServerMayDealItsOwnDamageFromAnyThread() throws InterruptedException {
    restart(MinestomOptions.DEFAULT.withoutAttackDamage());
    EntityCreature cow = zone.spawn(EntityType.COW, "cow", MIDDLE);
    Player player = HeadlessServer.addPlayer(zone.world, MIDDLE.add(2, 0, 0));

    Thread.startVirtualThread(() -> cow.damage(Damage.fromPlayer(player, 1))).join();
    zone.until(10, () -> cow.hasTag(MinestomAi.ATTACK));
    assertThat(player.getHealth()).isEqualTo(20);
  }

  @ParameterizedTest
  @CsvSource({"SURVIVAL, true", "CREATIVE, false", "SPECTATOR, false"})
  void aWolfHuntsOnlyPlayersWhoCanBeHurt(GameMode mode, boolean hunted) {
    // It sees all round, since whether its first stroll turns it away depends on its id.
    String watchful = "{identifier: watchful, extends: wolf, perception: {cone_cosine: -1}}";
    zone.close();
    zone =
        new TestZone(
            HeadlessServer.flatWorld(3),
            DemoCreatures.engine().profiles(Profiles.ofText("watchful.yaml", watchful)),
            MinestomOptions.DEFAULT.withoutTiers());
    Player player = HeadlessServer.addPlayer(zone.world, MIDDLE.add(0, 0, 4));
    player.setGameMode(mode);
    EntityCreature wolf = zone.spawn(EntityType.WOLF, "watchful", MIDDLE);

    zone.run(5);
    assertThat(wolf.hasTag(MinestomAi.ATTACK)).isEqualTo(hunted);
  }

  @Test
  void playersRaiseTiersUntilTheyLeave() {
    restart(MinestomOptions.DEFAULT);
    Agent cow = zone.agent(zone.spawn(EntityType.COW, "cow", MIDDLE));
    zone.until(30, () -> cow.detail() == Detail.BACKGROUND);

    Player player = HeadlessServer.addPlayer(zone.world, MIDDLE.add(20, 0, 0));
    zone.until(1.1, () -> cow.detail() == Detail.FULL);
    player.remove();
    zone.until(30, () -> cow.detail() == Detail.BACKGROUND);
  }

  @Test
  void aCowSleepsByTheInstancesClock() {
    List<Posture> shown = new ArrayList<>();
    restart(MinestomOptions.DEFAULT.withAnimation((_, posture) -> shown.add(posture)));
    zone.spawn(EntityType.COW, "cow", MIDDLE);

    zone.world.setTime(15_000);
    zone.until(60, () -> shown.contains(Creatures.SLEEPING));
    zone.world.setTime(24_000);
    zone.until(300, () -> !shown.getLast().equals(Creatures.SLEEPING));
  }

  @Test
  void aMobUnloadsWithItsChunkAndCarriesOn() {
    EntityCreature sheep = zone.spawn(EntityType.SHEEP, "test", MIDDLE);
    Agent agent = zone.agent(sheep);
    int order = zone.send(sheep, MIDDLE.add(15, 0, 0));
    zone.run(1);
    Pos left = sheep.getPosition();

    zone.world.unloadChunk(1, 1);
    zone.run(1);
    long age = sheep.getAliveTicks();
    zone.run(20);
    assertThat(agent.state()).isEqualTo(Agent.State.SUSPENDED);
    assertThat(zone.world.getEntities()).isEmpty();
    assertThat(sheep.getAliveTicks()).isEqualTo(age);

    zone.world.loadChunk(1, 1).join();
    zone.tick();
    assertThat(zone.world.getEntities()).containsExactly(sheep);
    assertThat(sheep.getDistance(left)).isLessThan(0.2);
    zone.until(20, () -> agent.orderOutcome(order) != null);
    assertThat(agent.orderOutcome(order)).isEqualTo(Reason.DONE);
    assertThat(sheep.getAliveTicks()).isGreaterThan(age);
  }

  @Test
  void aChunkMayUnloadAndLoadTwiceBetweenTicksAndJustAfterAMobIsAdded() {
    EntityCreature sheep = new EntityCreature(EntityType.SHEEP);
    sheep.setInstance(zone.world, MIDDLE).join();
    CompletableFuture<Agent> agent = zone.ai.add(sheep, "test");

    for (int i = 0; i < 2; i++) {
      zone.world.unloadChunk(1, 1);
      zone.world.loadChunk(1, 1).join();
    }
    zone.run(0.2);
    assertThat(agent).isCompleted();
    zone.assertArrives(sheep, MIDDLE.add(5, 0, 0), () -> {});
  }

  @Test
  void aMobThatIsRemovedWhileUnloadedStaysAway() {
    EntityCreature sheep = zone.spawn(EntityType.SHEEP, "test", MIDDLE);
    Agent agent = zone.agent(sheep);
    zone.world.unloadChunk(1, 1);
    zone.tick();

    sheep.remove();
    zone.world.loadChunk(1, 1).join();
    zone.tick();
    assertThat(agent.state()).isEqualTo(Agent.State.DETACHED);
    assertThat(zone.world.getEntities()).isEmpty();
  }

  @Test
  void aMobThatIsFetchedFromAnUnloadedChunkResumesWhereItIsPut() {
    EntityCreature pet = zone.spawn(EntityType.SHEEP, "test", MIDDLE);
    EntityCreature removed = zone.spawn(EntityType.SHEEP, "test", MIDDLE);
    Agent gone = zone.agent(removed);
    zone.world.unloadChunk(1, 1);
    zone.tick();
    removed.remove();
    pet.setInstance(zone.world, new Pos(4.5, 0, 4.5)).join();
    zone.tick();
    assertThat(gone.state()).isEqualTo(Agent.State.DETACHED);
    zone.assertArrives(pet, new Pos(8.5, 0, 4.5), () -> {});

    zone.world.unloadChunk(0, 0);
    zone.world.loadChunk(1, 1).join();
    zone.world.loadChunk(0, 0).join();
    zone.run(0.2);
    assertThat(pet.getDistance(new Pos(8.5, 0, 4.5))).isLessThan(1);
    assertThat(zone.agent(pet).state()).isEqualTo(Agent.State.ACTIVE);
  }

  @Test
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aBlowFromTheSameSpotStillPushesSomewhere() {
    EntityCreature cow = zone.spawn(EntityType.COW, "test", MIDDLE);
    EventDispatcher.call(new EntityAttackEvent(zone.spawn(EntityType.COW, "test", MIDDLE), cow));

    assertThat(cow.getVelocity().length()).isFinite();
    zone.until(1, () -> cow.getDistance(MIDDLE) > 1);
  }

  @Test
  void noPushPutsAMobInsideAFence() {
    Random random = new Random(2);
    for (int i = 0; i < 120; i++) {
      zone.world.setBlock(
          random.nextInt(12, 36),
          0,
          random.nextInt(12, 36),
          i % 2 == 0 ? Block.OAK_FENCE : Block.COBBLESTONE_WALL);
    }
    EntityCreature cow = zone.spawn(EntityType.COW, "test", MIDDLE.withY(3));
    for (int i = 0; i < 300; i++) {
      cow.teleport(MIDDLE.add(random.nextDouble(-8, 8), 1.6, random.nextDouble(-8, 8))).join();
      cow.takeKnockback(0.4f, random.nextDouble(-1, 1), random.nextDouble(-1, 1));
      zone.run(0.6);
    }

    assertThat(zone.blockAround(cow)).isNull();
  }

  @Test
  void aFlierKeepsItsHeightWhenSomethingTurnsItsGravityOn() {
    EntityCreature bird = zone.spawn(EntityType.PARROT, "bird", MIDDLE.withY(8));
    zone.agent(bird).setGoalEnabled("Wander", false);
    bird.setNoGravity(false);
    zone.run(3);

    assertThat(bird.getPosition().y()).isGreaterThan(7.5);
  }

  @Test
  void aLongFallIsWaitedFor() {
    zone.assertArrives(
        zone.spawn(EntityType.COW, "test", MIDDLE.withY(250)), MIDDLE.add(5, 0, 0), () -> {});
  }

  @Test
  void aMobGetsOutOfABlockThatIsPutOnIt() {
    EntityCreature cow = zone.spawn(EntityType.COW, "cow", MIDDLE);

    zone.fill(MIDDLE, MIDDLE.add(0, 1, 0), Block.STONE);
    assertThat(zone.blockAround(cow)).isNotNull();
    for (int tick = 0; tick < 40; tick++) {
      HeadlessServer.tick();
    }
    assertThat(zone.blockAround(cow)).isNull();
  }

  @Test
  void aBirdHoversUntilItDiesAndIsForgottenWhenRemoved() {
    EntityCreature bird = zone.spawn(EntityType.PARROT, "bird", MIDDLE.withY(6));
    Agent agent = zone.agent(bird);
    agent.setGoalEnabled("Wander", false);
    bird.setRemovalAnimationDelay(60_000);
    zone.run(3);
    assertThat(bird.getPosition().y()).isCloseTo(6, within(0.1));

    bird.damage(DamageType.GENERIC, 100);
    zone.until(3, bird::isOnGround);
    assertThat(agent.state()).isEqualTo(Agent.State.DYING);
    bird.remove();
    zone.tick();
    assertThat(agent.state()).isEqualTo(Agent.State.DETACHED);
  }

  @Test
  void aDetachedMobCanBeAddedAgain() {
    EntityCreature bird = zone.spawn(EntityType.PARROT, "bird", MIDDLE.withY(6));
    zone.agent(bird).detach();
    zone.until(3, bird::isOnGround);

    CompletableFuture<Agent> again = zone.ai.add(bird, "test");
    zone.tick();
    assertThat(again).isCompleted();
    zone.assertArrives(bird, MIDDLE.add(5, 0, 0), () -> {});
  }

  @Test
  void closingLetsGoOfEverything() {
    int instances = HeadlessServer.PROCESS.instance().getInstances().size();
    EntityCreature bird = zone.spawn(EntityType.PARROT, "bird", MIDDLE.withY(6));
    EntityCreature stored = zone.spawn(EntityType.COW, "cow", new Pos(4, 0, 4));
    zone.world.unloadChunk(0, 0);

    zone.ai.close();
    zone.until(3, bird::isOnGround);
    assertThat(zone.agent(bird)).isNull();
    assertThat(stored.isRemoved()).isTrue();
    assertThat(HeadlessServer.PROCESS.instance().getInstances()).hasSize(instances);
    assertThatThrownBy(() -> zone.ai.add(bird, "bird")).hasMessageContaining("closed");
  }

  @Test
  void mistakesAreNamed() {
    EntityCreature cow = new EntityCreature(EntityType.COW);
    assertThatThrownBy(() -> zone.ai.add(cow, "cow")).hasMessageContaining("setInstance");

    cow.setInstance(zone.world, MIDDLE).join();
    CompletableFuture<Agent> agent = zone.ai.add(cow, "cwo");
    assertThatThrownBy(zone::tick).rootCause().hasMessageContaining("cwo");
    assertThat(agent).isCompletedExceptionally();
  }
}
