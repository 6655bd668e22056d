package dev.bestir.world.route.internal.move;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Move;

/** The moves that leave a level: steps up and down, drops and jumps. */
public final class VerticalMoves {
  private static final int JUMP_EFFORT = 2 * MoveCosts.STRAIGHT;

  /** Whether this body can make any on this terrain. */
  public final boolean possible;

  /** The most levels between the two ends of a move. */
  public final int verticalReach;

  public final int highestJump;
  public final int deepestDrop;

  private final Walkability walkability;
  private final Abilities body;

  /** Is told of each move. */
  public interface Sink {
    void accept(int x, int y, int z, Move move, int length);
  }

  public VerticalMoves(Walkability walkability, Abilities body) {
    this.walkability = walkability;
    this.body = body;
    highestJump = body.jumpHeight();
    deepestDrop = body.safeDrop();
    verticalReach =
        walkability.flat
            ? 0
            : Math.max(body.safeDrop(), Math.max(body.stepHeight(), body.jumpHeight()));
    possible = !walkability.flat && verticalReach + body.jumpLength() > 0;
  }

  /**
   * Gives the sink each move from a cell. See {@link GridDirections#successors} for {@code around}.
   */
  public void forEachFrom(int x, int y, int z, int around, Sink sink) {
    int level = GridDirections.successors(GridDirections.ANY, around);
    for (int barred = ~level & 0xFF; barred != 0; barred &= barred - 1) {
      int direction = Integer.numberOfTrailingZeros(barred);
      int dx = GridDirections.dx(direction);
      int dz = GridDirections.dz(direction);
      boolean straight = direction < GridDirections.STRAIGHTS;
      int end =
          straight ? walkability.step(x, y, z, dx, dz) : walkability.diagonalStep(x, y, z, dx, dz);
      Move move = Move.WALK;
      if (straight && end == Walkability.NONE) {
        end = walkability.landing(x + dx, y, z + dz, y - body.safeDrop());
        move = Move.DROP;
      }
      if (end != Walkability.NONE) {
        sink.accept(x + dx, end, z + dz, move, MoveCosts.distance(dx, end - y, dz));
      }
      if (body.jumpHeight() + body.jumpLength() > 0) {
        jumps(x, y, z, dx, dz, sink);
      }
    }
  }

  /** A jump needs room to rise where it starts, to cross at its top, and to fall where it ends. */
  private void jumps(int x, int y, int z, int dx, int dz, Sink sink) {
    boolean diagonal = dx != 0 && dz != 0;
    int longest = 1 + (diagonal ? (int) (body.jumpLength() / Math.sqrt(2)) : body.jumpLength());
    for (int top = y; top <= y + body.jumpHeight() && walkability.fits(x, top, z); top++) {
      for (int span = 1; span <= longest; span++) {
        int toX = x + dx * span;
        int toZ = z + dz * span;
        if (!walkability.fits(toX, top, toZ)
            || (diagonal
                && !(walkability.fits(toX - dx, top, toZ)
                    && walkability.fits(toX, top, toZ - dz)))) {
          break;
        }
        int end = walkability.landing(toX, top, toZ, y - body.safeDrop());
        if (end != Walkability.NONE && (span > 1 || end > y + body.stepHeight())) {
          int length = MoveCosts.distance(toX - x, end - y, toZ - z);
          sink.accept(toX, end, toZ, Move.JUMP, length + JUMP_EFFORT);
        }
      }
    }
  }
}
