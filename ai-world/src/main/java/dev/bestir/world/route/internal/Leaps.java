package dev.bestir.world.route.internal;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Move;

/** The moves that leave a level: steps up and down, drops and jumps. */
final class Leaps {
  private static final int JUMP_EFFORT = 2 * Costs.STRAIGHT;

  /** Whether there are any. */
  final boolean possible;

  /** The most levels between the two ends of one. */
  final int verticalReach;

  final int highestJump;
  final int deepestDrop;

  private final Footing footing;
  private final Abilities body;

  /** Is told of each move. */
  interface Sink {
    void leap(int x, int y, int z, Move move, int length);
  }

  Leaps(Footing footing, Abilities body) {
    this.footing = footing;
    this.body = body;
    highestJump = body.jumpHeight();
    deepestDrop = body.safeDrop();
    verticalReach =
        footing.flat
            ? 0
            : Math.max(body.safeDrop(), Math.max(body.stepHeight(), body.jumpHeight()));
    possible = !footing.flat && verticalReach + body.jumpLength() > 0;
  }

  /** Gives the moves from a cell that have the nine bits of {@link Tile#around}. */
  void from(int x, int y, int z, int around, Sink sink) {
    int level = Directions.onward(Directions.ANY, around);
    for (int barred = ~level & 0xFF; barred != 0; barred &= barred - 1) {
      int direction = Integer.numberOfTrailingZeros(barred);
      int dx = Directions.dx(direction);
      int dz = Directions.dz(direction);
      boolean straight = direction < Directions.STRAIGHTS;
      int end = straight ? footing.step(x, y, z, dx, dz) : footing.diagonalStep(x, y, z, dx, dz);
      Move move = Move.WALK;
      if (straight && end == Footing.NONE) {
        end = footing.landing(x + dx, y, z + dz, y - body.safeDrop());
        move = Move.DROP;
      }
      if (end != Footing.NONE) {
        sink.leap(x + dx, end, z + dz, move, Costs.distance(dx, end - y, dz));
      }
      if (straight && body.jumpHeight() + body.jumpLength() > 0) {
        jumps(x, y, z, dx, dz, sink);
      }
    }
  }

  /** A jump needs room to rise where it starts, to cross at its top, and to fall where it ends. */
  private void jumps(int x, int y, int z, int dx, int dz, Sink sink) {
    for (int top = y; top <= y + body.jumpHeight() && footing.fits(x, top, z); top++) {
      for (int span = 1; span <= body.jumpLength() + 1; span++) {
        int toX = x + dx * span;
        int toZ = z + dz * span;
        if (!footing.fits(toX, top, toZ)) {
          break;
        }
        int end = footing.landing(toX, top, toZ, y - body.safeDrop());
        if (end != Footing.NONE && (span > 1 || end > y + body.stepHeight())) {
          sink.leap(toX, end, toZ, Move.JUMP, Costs.distance(span, end - y, 0) + JUMP_EFFORT);
        }
      }
    }
  }
}
