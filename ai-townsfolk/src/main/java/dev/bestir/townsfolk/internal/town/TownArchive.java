package dev.bestir.townsfolk.internal.town;

import dev.bestir.engine.SnapshotException;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.StockPolicy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Saves and restores a town. The bytes are a tag with the format's version, the contents, and a
 * checksum of both.
 */
public final class TownArchive {
  private static final int TAG = 0x544F_5701;

  /**
   * The goods of format 1, in their saved order. The format has neither their names nor a count, so
   * this list must never change: another good needs another format.
   */
  private static final List<Good> FORMAT_1_GOODS =
      List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.FRUIT, Good.WOOD);

  private TownArchive() {}

  public static byte[] write(TownRegistry registry, TownEnvironment environment) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(TAG);
      writeEnvironment(out, environment);
      writeRegistry(out, registry);
      out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static void read(byte[] saved, TownRegistry registry, TownEnvironment environment) {
    int end = saved.length - Integer.BYTES;
    if (end < Integer.BYTES || ByteBuffer.wrap(saved).getInt() != TAG) {
      throw new SnapshotException("These bytes are not a saved town of this version");
    }
    if (ByteBuffer.wrap(saved).getInt(end) != checksum(saved, end)) {
      throw new SnapshotException("The saved town is damaged or cut short: its checksum is wrong");
    }
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(saved, Integer.BYTES, end - Integer.BYTES))) {
      readEnvironment(in, environment);
      readRegistry(in, registry);
    } catch (IOException | IllegalArgumentException e) {
      throw new SnapshotException("The saved town is damaged: " + e);
    }
  }

  private static void writeEnvironment(DataOutputStream out, TownEnvironment environment)
      throws IOException {
    out.writeLong(environment.hourMillis);
    out.writeLong(environment.now);
    out.writeDouble(environment.hour);
    out.writeDouble(environment.coldest);
    out.writeDouble(environment.warmest);
  }

  private static void readEnvironment(DataInputStream in, TownEnvironment environment)
      throws IOException {
    environment.hourMillis = in.readLong();
    environment.now = in.readLong();
    environment.hour = in.readDouble();
    environment.coldest = in.readDouble();
    environment.warmest = in.readDouble();
  }

  private static void writeRegistry(DataOutputStream out, TownRegistry registry)
      throws IOException {
    out.writeLong(registry.lastSite);
    for (Good good : FORMAT_1_GOODS) {
      out.writeLong(registry.made[good.ordinal()]);
      out.writeLong(registry.spent[good.ordinal()]);
    }
    out.writeInt(registry.all.size());
    out.writeInt(registry.villages());
    // Sites are numbered downwards as they are added, so this is also each village's own order.
    for (TownEntity entry :
        registry.all.stream()
            .sorted(Comparator.<TownEntity>comparingLong(each -> each.entity).reversed())
            .toList()) {
      writeEntity(out, entry);
    }
  }

  private static void readRegistry(DataInputStream in, TownRegistry registry) throws IOException {
    registry.lastSite = in.readLong();
    for (Good good : FORMAT_1_GOODS) {
      registry.made[good.ordinal()] = in.readLong();
      registry.spent[good.ordinal()] = in.readLong();
    }
    int entities = in.readInt();
    int villages = in.readInt();
    if (villages > TownRegistry.MAX_VILLAGES) {
      throw new IllegalArgumentException("it has too many villages");
    }
    while (registry.villages() < villages) {
      registry.addVillage();
    }
    for (int i = 0; i < entities; i++) {
      registry.add(readEntity(in));
    }
  }

  private static void writeEntity(DataOutputStream out, TownEntity entry) throws IOException {
    out.writeLong(entry.entity);
    // Sites.Kind is exported, so the names of its constants never change.
    out.writeUTF(entry.kind == null ? "" : entry.kind.name());
    out.writeUTF(entry.name);
    out.writeLong(entry.village);
    out.writeLong(entry.place);
    out.writeInt(entry.capacity);
    out.writeLong(entry.owner);
    out.writeLong(entry.mountedWith);
    out.writeInt(entry.cropStage);
    out.writeLong(entry.dueAt);
    for (Good good : FORMAT_1_GOODS) {
      StockPolicy policy = entry.policies[good.ordinal()];
      out.writeInt(entry.goods[good.ordinal()]);
      out.writeInt(policy.keep());
      out.writeInt(policy.rationBelow());
      out.writeInt(policy.target());
    }
  }

  private static TownEntity readEntity(DataInputStream in) throws IOException {
    long entity = in.readLong();
    String kind = in.readUTF();
    TownEntity entry =
        new TownEntity(
            entity,
            kind.isEmpty() ? null : Sites.Kind.valueOf(kind),
            in.readUTF(),
            in.readLong(),
            in.readLong());
    entry.capacity = in.readInt();
    entry.owner = in.readLong();
    entry.mountedWith = in.readLong();
    entry.cropStage = in.readInt();
    entry.dueAt = in.readLong();
    for (Good good : FORMAT_1_GOODS) {
      entry.goods[good.ordinal()] = in.readInt();
      int keep = in.readInt();
      int rationBelow = in.readInt();
      entry.policies[good.ordinal()] =
          StockPolicy.upTo(in.readInt()).withKeep(keep).withRationBelow(rationBelow);
    }
    return entry;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
