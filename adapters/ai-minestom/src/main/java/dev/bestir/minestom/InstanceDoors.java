package dev.bestir.minestom;

import dev.bestir.world.Doors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.sound.SoundEvent;

/** Opens doors for mobs, and shuts those that it opened once the doorway is empty. */
final class InstanceDoors implements Doors {
  private static final BoundingBox DOORWAY = new BoundingBox(Vec.ZERO, new Vec(1, 2, 1));

  private final Instance instance;
  private final InstanceTerrain terrain;

  private final Map<BlockVec, DoorUse> inUse = new LinkedHashMap<>();

  private static final class DoorUse {
    int passing;
    boolean opened;
  }

  InstanceDoors(Instance instance, InstanceTerrain terrain) {
    this.instance = instance;
    this.terrain = terrain;
  }

  @Override
  public boolean isDoor(int x, int y, int z) {
    return BlockVoxels.isDoor(terrain.getBlock(x, y, z));
  }

  @Override
  public void doorAhead(long entity, int x, int y, int z) {
    inUse.computeIfAbsent(new BlockVec(x, y, z), _ -> new DoorUse()).passing++;
  }

  @Override
  public void doorPassed(long entity, int x, int y, int z) {
    DoorUse use = inUse.get(new BlockVec(x, y, z));
    if (use != null) {
      use.passing--;
    }
  }

  void tick() {
    if (!inUse.isEmpty()) {
      inUse.entrySet().removeIf(door -> !tend(door.getKey(), door.getValue()));
    }
  }

  /** Returns whether there is more to do for this door. */
  private boolean tend(BlockVec at, DoorUse use) {
    Block door = terrain.getBlock(at);
    if (!BlockVoxels.isDoor(door)) {
      return use.passing > 0;
    }
    if (use.passing > 0) {
      if (!BlockVoxels.isOpen(door)) {
        swing(at, true);
        use.opened = true;
      }
      return true;
    }
    if (use.opened && BlockVoxels.isOpen(door)) {
      if (isOccupied(at)) {
        return true;
      }
      swing(at, false);
    }
    return false;
  }

  private boolean isOccupied(BlockVec door) {
    return instance.getNearbyEntities(door, 6).stream()
        .anyMatch(
            entity ->
                entity instanceof LivingEntity
                    && entity
                        .getBoundingBox()
                        .intersectBox(entity.getPosition().sub(door), DOORWAY));
  }

  private void swing(BlockVec at, boolean open) {
    int toOtherHalf = "upper".equals(terrain.getBlock(at).getProperty("half")) ? -1 : 1;
    for (Point half : List.of(at, at.add(0, toOtherHalf, 0))) {
      Block block = instance.getBlock(half);
      if (BlockVoxels.isDoor(block)) {
        instance.setBlock(half, block.withProperty("open", String.valueOf(open)), false);
      }
    }
    SoundEvent sound =
        open ? SoundEvent.BLOCK_WOODEN_DOOR_OPEN : SoundEvent.BLOCK_WOODEN_DOOR_CLOSE;
    instance.playSound(Sound.sound(sound, Sound.Source.BLOCK, 1, 1), at);
  }
}
