package dev.bestir.minestom.demo;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** Minestom with its real tick, which the caller drives as fast as it likes. One for each JVM. */
final class HeadlessServer {
  /** What Minestom caught during ticks, and would only have logged. */
  private static final Queue<Throwable> FAULTS = new ConcurrentLinkedQueue<>();

  static final ServerProcess PROCESS = MinecraftServer.updateProcess();

  private static long nanos;

  static {
    PROCESS.exception().setExceptionHandler(FAULTS::add);
    PROCESS.dispatcher().start();
  }

  private HeadlessServer() {}

  /** Runs one whole server tick, 50 ms after the last by the clock that Minestom is given. */
  static void tick() {
    nanos += 50_000_000;
    PROCESS.ticker().tick(nanos);
    Throwable fault = FAULTS.poll();
    if (fault != null) {
      FAULTS.clear();
      throw new IllegalStateException("A server tick threw", fault);
    }
  }

  /** Returns a square of grass with its surface at y = 0, outside which nothing loads. */
  static InstanceContainer flatWorld(int chunksASide) {
    InstanceContainer instance = PROCESS.instance().createInstanceContainer(ChunkLoader.noop());
    instance.setGenerator(unit -> unit.modifier().fillHeight(-16, 0, Block.GRASS_BLOCK));
    for (int i = 0; i < chunksASide * chunksASide; i++) {
      instance.loadChunk(i % chunksASide, i / chunksASide).join();
    }
    instance.enableAutoChunkLoad(false);
    return instance;
  }

  /** Adds a player whose packets go nowhere. */
  static Player addPlayer(Instance instance, Pos at) {
    return addPlayer(instance, at, _ -> {});
  }

  /** Adds a player whose packets go to the code. */
  static Player addPlayer(Instance instance, Pos at, Consumer<SendablePacket> client) {
    PlayerConnection connection =
        new PlayerConnection() {
          @Override
          public void sendPacket(SendablePacket packet) {
            client.accept(packet);
          }

          @Override
          public SocketAddress getRemoteAddress() {
            return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
          }
        };
    Player player = new Player(connection, new GameProfile(UUID.randomUUID(), "player"));
    connection.setPlayer(player);
    player.heal();
    player.setInstance(instance, at).join();
    return player;
  }

  /** Removes an instance and everything in it. */
  static void remove(Instance instance) {
    List.copyOf(instance.getEntities()).forEach(Entity::remove);
    PROCESS.instance().unregisterInstance(instance);
  }
}
