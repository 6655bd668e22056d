package example.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import dev.bestir.world.WorldDomain;
import example.ecs.Components.Life;
import example.ecs.Components.Position;
import example.ecs.Game.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final String HUNTER = "aggressive_melee";
  private static final String TIMID = "passive_wanderer";
  private static final String STUBBORN = "passive_day_active";

  private final List<String> succeeded = new ArrayList<>();
  private final Game game =
      new Game(
          Engine.builder()
              .seed(7)
              .strict()
              .listener(
                  new Listener() {
                    @Override
                    public void stepEnded(
                        long entity, String archetype, String action, Ending ending, Reason why) {
                      if (ending == Ending.SUCCEEDED) {
                        succeeded.add(action);
                      }
                    }
                  }));

  @Test
  void aHunterWalksUpToItsPreyAndSeesItsKill() {
    Handle hunter = game.spawnCreature(HUNTER, 0, 0);
    Handle player = game.spawnPlayer(8, 0);
    for (int frame = 0; frame < 200 && !succeeded.contains("attack"); frame++) {
      play(0.05);
    }

    assertFalse(game.exists(player));
    assertTrue(game.world.getMapper(Position.class).get(hunter.id()).x > 6);
    assertEquals(List.of("approachTarget", "attack"), succeeded);
  }

  @Test
  void aCreatureAnswersAHitFromAnotherThread() {
    Handle grazer = game.spawnCreature(STUBBORN, 0, 0);
    Handle player = game.spawnPlayer(-5, 0);
    play(1);
    assertTrue(CompletableFuture.supplyAsync(() -> game.hit(player, grazer, 4)).join());
    play(4);

    assertEquals("KillAttacker", mind(grazer).goal());
    assertTrue(points(player) < Life.WHOLE);
  }

  @Test
  void theNextOwnerOfAnIdInheritsNoGrudge() {
    Handle grazer = game.spawnCreature(STUBBORN, 0, 0);
    Handle bully = game.spawnPlayer(5, 0);
    game.hit(bully, grazer, 4);
    play(0.5);
    assertEquals(bully.id(), mind(grazer).facts().get(Creatures.TARGET));

    // Its parting blow lands after it has been removed.
    game.hit(bully, grazer, 4);
    game.despawn(bully);
    play(0.05);
    Handle newcomer = game.spawnPlayer(3, 0);
    play(5);

    assertEquals(bully.id(), newcomer.id());
    assertEquals(Life.WHOLE, points(newcomer));
  }

  @Test
  void theNextOwnerOfAnIdInheritsNoMindAndNoWound() {
    Handle player = game.spawnPlayer(5, 0);
    Handle slain = game.spawnCreature(TIMID, 0, 0);
    play(1);
    Agent oldMind = mind(slain);
    game.hit(player, slain, Life.WHOLE);
    play(0.05);
    Handle heir = game.spawnCreature(STUBBORN, 0, 0);
    game.hit(player, slain, 4);
    game.despawn(slain);
    play(5);

    assertEquals(slain.id(), heir.id());
    assertEquals(Agent.State.DETACHED, oldMind.state());
    assertEquals(STUBBORN, mind(heir).archetype());
    assertFalse(mind(heir).facts().knows(WorldDomain.ATTACKER));
    assertEquals(Life.WHOLE, points(heir));
  }

  @Test
  void aMeadowLivesOnWhileTwoThreadsHitAndDespawn() throws Exception {
    Random random = new Random(1);
    Handle[] herd = new Handle[60];
    refill(herd, random);
    ExecutorService network = Executors.newFixedThreadPool(2);
    try {
      for (int second = 0; second < 200; second++) {
        Handle attacker = herd[random.nextInt(herd.length)];
        Handle victim = herd[random.nextInt(herd.length)];
        Handle leaver = herd[random.nextInt(herd.length)];
        Future<Boolean> hit = network.submit(() -> game.hit(attacker, victim, 10));
        Future<Boolean> despawn = network.submit(() -> game.despawn(leaver));
        for (int frame = 0; frame < 20; frame++) {
          play(0.05);
          refill(herd, random);
        }
        assertTrue(hit.get() && despawn.get());
      }
    } finally {
      network.shutdownNow();
    }
    play(0.05);

    int living = 0;
    for (int i = 0; i < herd.length; i++) {
      if (game.exists(herd[i])) {
        living++;
        assertEquals(archetypeAt(i), mind(herd[i]).archetype());
      } else {
        assertNull(mind(herd[i]));
      }
      assertTrue(herd[i].id() < herd.length, "ids are recycled");
    }
    List<Long> minds = new ArrayList<>();
    game.engine.forEachAgent(minds::add);
    assertEquals(living, minds.size());
    assertTrue(
        succeeded.containsAll(List.of("attack", "flee", "eatVegetation", "wander")),
        () -> new TreeSet<>(succeeded).toString());
  }

  private void refill(Handle[] herd, Random random) {
    for (int i = 0; i < herd.length; i++) {
      if (herd[i] == null || !game.exists(herd[i])) {
        herd[i] = game.spawnCreature(archetypeAt(i), random.nextInt(100), random.nextInt(100));
      }
    }
  }

  private static String archetypeAt(int place) {
    return place % 10 == 0 ? HUNTER : place % 2 == 0 ? TIMID : STUBBORN;
  }

  private void play(double seconds) {
    for (long frames = Math.round(seconds * 20); frames > 0; frames--) {
      game.frame(0.05f);
    }
  }

  private Agent mind(Handle entity) {
    return game.engine.agent(entity.id());
  }

  private int points(Handle entity) {
    return game.world.getMapper(Life.class).get(entity.id()).points;
  }
}
