package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.world.internal.path.MarkTable;

/**
 * A kind of ground that agents would rather not cross. A mark covers the cells within a radius of a
 * line, and makes each dearer by an amount that depends on the walker's personality and on its
 * profile's {@code body.courtesy}. It counts in walks whose way is chosen while it lasts, on a host
 * with {@link Ground}. An engine saves its marks. Later releases may add constants.
 */
public enum Mark {
  /** Between two who talk: 20 a cell for an average agent, and more for the sociable. */
  CONVERSATION,
  /** A doorway that others need: 2 a cell. */
  DOORWAY,
  /** 20 a cell for an average agent, in proportion to its fear. */
  DANGER,
  /** Where one would be seen: 4 a cell for an average agent, in proportion to its caution. */
  SIGHTLINE;

  /**
   * Marks the ground around the line between two places, which may be one, in place of any mark of
   * this kind with the same ends.
   *
   * @param context any of the engine's contexts
   * @param millis how long it lasts, to within a second; {@link Long#MAX_VALUE} is until it is
   *     cleared
   * @return false if the engine has its 100,000 marks
   * @throws IllegalArgumentException unless the radius is from 0.75 to 32, and the line at most 64
   *     long
   */
  public boolean put(Context context, long from, long to, double radius, long millis) {
    if (!(radius >= 0.75
        && radius <= MarkTable.WIDEST
        && Places.distance(from, to) <= MarkTable.LONGEST)) {
      throw new IllegalArgumentException(
          "A mark has a radius from 0.75 to 32 around a line of up to 64 cells");
    }
    clear(context, from, to);
    return MarkTable.add(context, this, Math.min(from, to), Math.max(from, to), radius, millis);
  }

  /** Removes the mark of this kind with these ends, if there is one. */
  public void clear(Context context, long from, long to) {
    MarkTable.remove(context, this, Math.min(from, to), Math.max(from, to));
  }
}
