package dev.bestir.minestom;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Voxel;
import java.util.Set;
import net.kyori.adventure.key.Key;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.instance.block.Block;
import net.minestom.server.registry.RegistryTag;
import org.jspecify.annotations.Nullable;

/**
 * Turns block states into voxels, once each. Threads may race to fill a slot, with equal values.
 */
final class BlockVoxels {
  private static final double KEEP_OUT = Double.POSITIVE_INFINITY;
  private static final Set<String> WATER =
      Set.of("water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass");
  private static final Set<String> HAZARDS =
      Set.of(
          "fire",
          "soul_fire",
          "campfire",
          "soul_campfire",
          "magma_block",
          "cactus",
          "sweet_berry_bush",
          "wither_rose",
          "powder_snow");

  private final @Nullable Voxel[] byState = new Voxel[Block.statesCount()];

  Voxel of(int state) {
    Voxel voxel = byState[state];
    if (voxel == null) {
      voxel = convert(requireNonNull(Block.fromStateId(state)));
      byState[state] = voxel;
    }
    return voxel;
  }

  /** Whether it is a door that opens by hand. A gate isn't, since it is there to keep mobs in. */
  static boolean isDoor(Block block) {
    return block.name().endsWith("_door") && !block.compare(Block.IRON_DOOR);
  }

  static boolean isOpen(Block door) {
    return "true".equals(door.getProperty("open"));
  }

  private static Voxel convert(Block block) {
    if (isDoor(block) && !isOpen(block)) {
      return shaped(Voxel.AIR, block.withProperty("open", "true")).asClosedDoor();
    }
    Voxel voxel = shaped(medium(block), block);
    RegistryTag<Block> climbable = Block.staticRegistry().getTag(Key.key("climbable"));
    return requireNonNull(climbable).contains(block) ? voxel.asClimbable() : voxel;
  }

  private static Voxel medium(Block block) {
    String name = block.key().value();
    if (WATER.contains(name) || "true".equals(block.getProperty("waterlogged"))) {
      return Voxel.WATER;
    }
    return switch (name) {
      case "lava" -> Voxel.LAVA;
      case "cobweb" -> Voxel.AIR.withKind("cobweb", 8);
      default -> HAZARDS.contains(name) ? Voxel.AIR.withKind("hazard", KEEP_OUT) : Voxel.AIR;
    };
  }

  private static Voxel shaped(Voxel medium, Block block) {
    Voxel voxel = medium;
    for (BoundingBox box : ((ShapeImpl) block.registry().collisionShape()).boundingBoxes()) {
      // A few boxes, such as a piston's arm, reach into the next cell.
      double minX = Math.max(0, box.minX());
      double minY = Math.max(0, box.minY());
      double minZ = Math.max(0, box.minZ());
      double maxX = Math.min(1, box.maxX());
      double maxY = Math.min(1.5, box.maxY());
      double maxZ = Math.min(1, box.maxZ());
      if (minX < maxX && minY < maxY && minZ < maxZ) {
        voxel = voxel.withBox(minX, minY, minZ, maxX, maxY, maxZ);
      }
    }
    return block.registry().occludes() ? voxel.asOpaque() : voxel;
  }
}
