package dev.bestir.world.grid;

import dev.bestir.world.Pose;
import java.util.Arrays;

/**
 * How bodies are packed. A body is a record of eight ints in one array, so that finding, passing or
 * moving it costs one cache line. An id is a slot and its generation, so nothing is hashed, and a
 * stale id finds no body.
 */
abstract class BodyRecords {
  static final int MOST_FACTIONS = 256;

  /** Coordinates are kept in 2,048ths of a cell. */
  static final int FRACTION_BITS = 11;

  static final double UNITS_PER_CELL = 1 << FRACTION_BITS;
  static final int X = 0;
  static final int Z = 1;
  static final int NEXT = 2;

  /** The generation above the faction, and the sign bit while the body exists. */
  static final int TAG = 3;

  static final int Y = 4;
  static final int FACING = 5;
  static final int HEALTH = 6;
  static final int TOUGHNESS = 7;
  static final int RECORD = 8;

  /** Records start this far in, which with the array's header lines them up with cache lines. */
  static final int ALIGNMENT = 4;

  static final int FIRST = ALIGNMENT + RECORD;
  static final int GENERATIONS = (1 << 23) - 1;
  static final int EXISTS = 1 << 31;

  final boolean flat;
  int[] records = new int[256];

  /** Records are addressed by their offset. At 0 there are only zeroes, so 0 can end a chain. */
  int end = FIRST;

  BodyRecords(boolean flat) {
    this.flat = flat;
  }

  /** Returns the record of a body, or 0 if there is none. */
  int find(long id) {
    int slot = (int) id;
    int body = slot * RECORD + ALIGNMENT;
    return slot > 0 && slot < end / RECORD && records[body + TAG] < 0 && idOf(body) == id
        ? body
        : 0;
  }

  void face(int body, double x, double z) {
    records[body + FACING] =
        (int) (x * Short.MAX_VALUE) << 16 | ((int) (z * Short.MAX_VALUE) & 0xFFFF);
  }

  void read(int body, Pose into) {
    int facing = records[body + FACING];
    double unit = 1.0 / Short.MAX_VALUE;
    into.set(
        records[body + X] / UNITS_PER_CELL,
        yOf(body),
        records[body + Z] / UNITS_PER_CELL,
        (facing >> 16) * unit,
        (short) facing * unit);
  }

  int faction(int body) {
    return records[body + TAG] & (MOST_FACTIONS - 1);
  }

  float health(int body) {
    return Float.intBitsToFloat(records[body + HEALTH]);
  }

  void setHealth(int body, double health) {
    records[body + HEALTH] = Float.floatToIntBits((float) health);
  }

  float toughness(int body) {
    return Float.intBitsToFloat(records[body + TOUGHNESS]);
  }

  void setToughness(int body, double toughness) {
    records[body + TOUGHNESS] = Float.floatToIntBits((float) toughness);
  }

  void reserve(int length) {
    if (length > records.length) {
      records = Arrays.copyOf(records, length + length / 8);
    }
    end = length;
  }

  long idOf(int body) {
    return (long) (records[body + TAG] >> 8 & GENERATIONS) << 32 | body >> 3;
  }

  double xOf(int body) {
    return records[body + X] / UNITS_PER_CELL;
  }

  double zOf(int body) {
    return records[body + Z] / UNITS_PER_CELL;
  }

  double yOf(int body) {
    return flat ? 0 : records[body + Y] / UNITS_PER_CELL;
  }

  void put(int body, double x, double y, double z) {
    records[body + X] = fixed(x);
    records[body + Z] = fixed(z);
    records[body + Y] = flat ? 0 : fixed(y);
  }

  /** Rounds to the nearest part that is in the same cell. */
  static int fixed(double coordinate) {
    int cell = (int) coordinate;
    return (cell << FRACTION_BITS)
        + Math.min((int) UNITS_PER_CELL - 1, (int) ((coordinate - cell) * UNITS_PER_CELL + 0.5));
  }
}
