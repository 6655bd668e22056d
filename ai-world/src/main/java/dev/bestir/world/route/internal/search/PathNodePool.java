package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.graph.NavTile;
import dev.bestir.world.route.internal.graph.NavTileCache;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one search, in a page for each tile that it has reached. Clearing the pool costs
 * what the last search used, not what it can hold.
 */
final class PathNodePool {
  /** Enough for nearly any walk about a neighbourhood, so that those never allocate. */
  private static final int FIRST_PAGES = 32;

  private final int maxPages;
  private PathNodePage[] pages = new PathNodePage[FIRST_PAGES];
  private int used;

  /** Open addressing from a tile's key to its page's number plus one. */
  private int[] slots = new int[4 * FIRST_PAGES];

  PathNodePool(int maxPages) {
    this.maxPages = maxPages;
    for (int number = 0; number < Math.min(maxPages, FIRST_PAGES); number++) {
      pages[number] = new PathNodePage(number);
    }
  }

  void clear() {
    for (int i = 0; i < used; i++) {
      slots[pages[i].slot] = 0;
    }
    used = 0;
  }

  PathNodePage pageOf(int node) {
    return pages[node >> PathNodePage.CELL_BITS];
  }

  /** Returns the page that holds a cell, or null if that would be one too many. */
  @Nullable PathNodePage pageAt(NavTileCache tiles, int x, int y, int z, CellBox goal) {
    int slot = find(NavTile.key(x, y, z));
    if (slots[slot] != 0) {
      return pages[slots[slot] - 1];
    }
    if (used == maxPages) {
      return null;
    }
    NavTile tile = tiles.at(x, y, z);
    if (used == pages.length) {
      grow();
      slot = find(tile.key());
    }
    if (pages[used] == null) {
      pages[used] = new PathNodePage(used);
    }
    PathNodePage page = pages[used++];
    page.reset(tile, goal);
    page.slot = slot;
    slots[slot] = used;
    return page;
  }

  boolean overlaps(CellBox box) {
    for (int i = 0; i < used; i++) {
      if (pages[i].tile.overlaps(box)) {
        return true;
      }
    }
    return false;
  }

  private int find(long key) {
    int mask = slots.length - 1;
    int slot = (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && pages[slots[slot] - 1].tile.key() != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    pages = Arrays.copyOf(pages, 2 * used);
    slots = new int[4 * pages.length];
    for (int i = 0; i < used; i++) {
      pages[i].slot = find(pages[i].tile.key());
      slots[pages[i].slot] = i + 1;
    }
  }
}
