package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/** The tiles of one kind of body. Each is read when first needed, and again after a change. */
final class Tiles {
  private final Footing footing;
  private final Leaps leaps;
  private final Crossings crossings;
  private LongObjectHashMap<Tile> byKey = new LongObjectHashMap<>();
  private final LongObjectHashMap<Block> blocks = new LongObjectHashMap<>();
  private List<Tile> all = new ArrayList<>();

  private final long[] standing = new long[Tile.LINES];
  private final long[] uneven = new long[Tile.LINES];
  private final int[] runs = new int[TileRegions.MAX_RUNS];
  private final Leaps.Sink linker = this::linkLeap;
  private @Nullable Region linking;

  Tiles(Footing footing, Leaps leaps, Crossings crossings) {
    this.footing = footing;
    this.leaps = leaps;
    this.crossings = crossings;
  }

  Tile at(int x, int y, int z) {
    Tile tile = byKey.get(Tile.key(x, y, z));
    if (tile == null) {
      tile = new Tile(x, y, z, blocks.getIfAbsentPut(Block.key(x, z), Block::new));
      byKey.put(tile.key(), tile);
      all.add(tile);
    }
    if (!tile.fresh) {
      read(tile);
    }
    return tile;
  }

  @Nullable Region regionAt(int x, int y, int z) {
    Tile tile = at(x, y, z);
    int localX = x & Tile.MASK;
    int localZ = z & Tile.MASK;
    return tile.stands(localX, localZ) ? tile.regions.at(localX, localZ) : null;
  }

  @Nullable Region regionAt(long cell) {
    return regionAt(Cells.x(cell), Cells.y(cell), Cells.z(cell));
  }

  private void read(Tile tile) {
    for (int line = 0; line < Tile.LINES; line++) {
      int z = tile.minZ + line - 1;
      long stands = 0;
      long dear = 0;
      for (int bit = 0; bit < Tile.LINES; bit++) {
        int x = tile.minX + bit - 1;
        if (footing.stands(x, tile.y, z)) {
          stands |= 1L << bit;
          int surcharge = footing.cost(x, tile.y, z) - Terrain.OPEN;
          dear |= surcharge > 0 ? 1L << bit : 0;
          if (Tile.holds(bit - 1, line - 1)) {
            tile.setSurcharge(Tile.cell(x, z), surcharge);
          }
        }
      }
      standing[line] = stands;
      uneven[line] = leaps.possible ? dear | ~stands : dear;
    }
    tile.set(standing, uneven, crossings.leaving(tile));
    tile.regions.label(runs);
    tile.fresh = true;
  }

  /** Brings the links of a tile's regions up to date. Portals are not among them. */
  void link(Tile tile) {
    if (tile.linked) {
      return;
    }
    for (int i = 0; i < tile.regions.count(); i++) {
      tile.regions.get(i).unlink();
    }
    for (int direction = 0; direction < Directions.STRAIGHTS; direction++) {
      linkSide(tile, Directions.dx(direction), Directions.dz(direction));
    }
    for (int z = 0; leaps.possible && z < Tile.SIZE; z++) {
      for (int bits = tile.row(z); bits != 0; bits &= bits - 1) {
        int x = Integer.numberOfTrailingZeros(bits);
        linking = tile.regions.at(x, z);
        leaps.from(tile.minX + x, tile.y, tile.minZ + z, tile.around(x, z), linker);
      }
    }
    tile.linked = true;
  }

  private void linkSide(Tile tile, int dx, int dz) {
    boolean wasOpen = false;
    for (int i = 0; i < Tile.SIZE; i++) {
      int x = dx == 0 ? i : dx > 0 ? Tile.MASK : 0;
      int z = dz == 0 ? i : dz > 0 ? Tile.MASK : 0;
      boolean open = tile.stands(x, z) && tile.stands(x + dx, z + dz);
      if (open && !wasOpen) {
        linking = tile.regions.at(x, z);
        linkLeap(tile.minX + x + dx, tile.y, tile.minZ + z + dz, Move.WALK, Costs.STRAIGHT);
      }
      wasOpen = open;
    }
  }

  private void linkLeap(int x, int y, int z, Move move, int length) {
    Region other = regionAt(x, y, z);
    if (other != null && other != linking) {
      requireNonNull(linking).link(other, move == Move.WALK);
    }
  }

  /** Marks the tiles that overlap a box to be linked again, and perhaps to be read again. */
  void expire(Box box, boolean reread) {
    if (box.tileCount() > all.size()) {
      for (int i = 0; i < all.size(); i++) {
        expire(box.overlaps(all.get(i)) ? all.get(i) : null, reread);
      }
      return;
    }
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ & ~Tile.MASK; z <= box.maxZ; z += Tile.SIZE) {
        for (int x = box.minX & ~Tile.MASK; x <= box.maxX; x += Tile.SIZE) {
          expire(byKey.get(Tile.key(x, y, z)), reread);
        }
      }
    }
  }

  private static void expire(@Nullable Tile tile, boolean reread) {
    if (tile != null) {
      tile.linked = false;
      tile.block.expire();
      tile.fresh &= !reread;
    }
  }

  void clear() {
    byKey = new LongObjectHashMap<>();
    all = new ArrayList<>();
    blocks.clear();
    linking = null;
  }
}
