package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bestir.creatures.Stance;
import dev.bestir.creatures.StandingOrders;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerChatEvent;
import org.junit.jupiter.api.Test;

/** Plays the demo over loopback with mineflayer. The player's half is {@code player.js}. */
class RealClientTest {
  private static final Path CLIENT = Path.of("target", "client");
  private static final Path LOG = CLIENT.resolve("output.txt");

  @Test
  void aPlayerSeesMobsMoveHitsOneAndWallsOneInAndDigsItOut() throws Exception {
    installClient();
    try (TestZone zone =
        new TestZone(
            DemoWorld.create(HeadlessServer.PROCESS.instance()),
            DemoCreatures.engine(),
            MinestomOptions.DEFAULT)) {
      DemoCreatures.spawn(zone.world, zone.ai);
      EntityCreature cow = spawnStaying(zone, DemoWorld.SPAWN.add(-2, 0, 0));
      EntityCreature captive = spawnStaying(zone, DemoWorld.SPAWN.add(3, 0, 0));
      EventNode<Event> events = EventNode.all("client");
      DemoServer.admitPlayers(events, zone.world);
      // Once it is walled in, it is given a home outside, and has to find its own way there.
      Pos home = DemoWorld.SPAWN.add(3, 0, 6);
      events.addListener(
          PlayerChatEvent.class,
          _ ->
              zone.ai
                  .engine()
                  .inbox()
                  .post(
                      _ ->
                          zone.agent(captive)
                              .overrideFacts()
                              .set(WorldDomain.HOME, Places.of(home.x(), home.y(), home.z()))));
      HeadlessServer.PROCESS.eventHandler().addChild(events);
      HeadlessServer.PROCESS.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));

      Process player =
          run(
              "node",
              "player.js",
              "" + HeadlessServer.PROCESS.server().getPort(),
              "" + cow.getEntityId(),
              "" + captive.getEntityId());
      try {
        zone.until(
            120,
            () -> {
              LockSupport.parkNanos(45_000_000);
              return !player.isAlive();
            });
      } finally {
        player.destroy();
        HeadlessServer.PROCESS.eventHandler().removeChild(events);
        HeadlessServer.PROCESS.server().stop();
      }
      assertThat(Files.readAllLines(LOG))
          .contains("saw mobs move", "walled it in", "dug it out", "was answered");
      assertThat(player.exitValue()).isZero();
      zone.until(10, () -> captive.getDistance(home) < 2);
    }
  }

  private static EntityCreature spawnStaying(TestZone zone, Pos at) {
    EntityCreature cow = zone.spawn(EntityType.COW, "cow", at);
    StandingOrders.NONE.withStance(Stance.STAY).giveTo(zone.agent(cow));
    zone.agent(cow).setGoalEnabled("EatVegetation", false);
    return cow;
  }

  private static void installClient() throws IOException, InterruptedException {
    Files.createDirectories(CLIENT);
    for (String file : List.of("package.json", "player.js")) {
      Files.write(CLIENT.resolve(file), Files.readAllBytes(Path.of("src", "test", "client", file)));
    }
    String missing;
    try {
      Process npm =
          run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline");
      missing = npm.waitFor() == 0 ? "" : Files.readString(LOG);
    } catch (IOException noNode) {
      missing = noNode.toString();
    }
    if (Boolean.getBoolean("bestir.client.required")) {
      assertThat(missing).as("Node.js and mineflayer").isEmpty();
    }
    assumeTrue(missing.isEmpty(), missing);
  }

  private static Process run(String... command) throws IOException {
    return new ProcessBuilder(command)
        .directory(CLIENT.toFile())
        .redirectErrorStream(true)
        .redirectOutput(LOG.toFile())
        .start();
  }
}
