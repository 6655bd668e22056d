package dev.bestir.minestom.demo;

import dev.bestir.inspector.Inspector;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.towntalk.TownTalkDomain;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.inventory.PlayerInventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Starts the demo world on loopback, at the port that {@code -Dport} gives. */
public final class DemoServer {
  private DemoServer() {}

  /** Runs until it is stopped. */
  public static void main(String[] args) {
    MinecraftServer server = MinecraftServer.init();
    Instance world = DemoWorld.create(MinecraftServer.getInstanceManager());
    DemoDungeon dungeon = new DemoDungeon(world);
    MinestomAi ai =
        DemoVillage.attach(
            world,
            dungeon.addTo(DemoCreatures.engine()).domain(new TownTalkDomain()),
            DemoWorld.VILLAGE);
    DemoChat.attach(world, ai.engine());
    dungeon.populate(ai);
    DemoCreatures.spawn(world, ai);
    admitPlayers(MinecraftServer.getGlobalEventHandler(), world);
    Inspector inspector = Inspector.builder().allowOrders().start().add("demo", ai.engine());
    int port = Integer.getInteger("port", 25565);
    try {
      server.start("127.0.0.1", port);
    } catch (RuntimeException failed) {
      System.err.println(
          "Can't listen on port " + port + ", so name another with -Dport: " + failed.getMessage());
      System.exit(2);
    }
    System.out.printf(
        """
        Join with Minecraft %s: Multiplayer, Direct Connection, 127.0.0.1:%d
        The house is ahead of you, the lake to your left, and the cave to your right.
        The dungeon is 70 blocks beyond the house, and the village 130 blocks behind you.
        Its villagers answer your chat: try "what do you do?" next to one.
        Inspector: %s
        Ctrl-C stops the server.
        """,
        MinecraftServer.VERSION_NAME, MinecraftServer.getServer().getPort(), inspector.uri());
  }

  /** Players start by the house, with blocks to build with and a tool to dig with. */
  static void admitPlayers(EventNode<Event> events, Instance world) {
    events.addListener(
        AsyncPlayerConfigurationEvent.class,
        event -> {
          event.setSpawningInstance(world);
          event.getPlayer().setRespawnPoint(DemoWorld.SPAWN);
        });
    events.addListener(
        PlayerSpawnEvent.class,
        event -> {
          PlayerInventory inventory = event.getPlayer().getInventory();
          inventory.setItemStack(0, ItemStack.of(Material.COBBLESTONE, 64));
          inventory.setItemStack(1, ItemStack.of(Material.DIAMOND_PICKAXE));
        });
  }
}
