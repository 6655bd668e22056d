package dev.bestir.world.route;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a body can do, in whole cells. On flat terrain only the width and the portals matter. Start
 * from {@link #WALKER}; each {@code with} method throws IllegalArgumentException for a number that
 * is out of range. Immutable, and compared by value.
 */
public final class Abilities {
  /** One cell wide and two high. It steps 1, drops 3, never jumps, and uses every portal. */
  public static final Abilities WALKER =
      new Abilities(1, 2, 1, 3, 0, 0, EnumSet.allOf(Portal.Kind.class));

  private final int width;
  private final int height;
  private final int stepHeight;
  private final int safeDrop;
  private final int jumpHeight;
  private final int jumpLength;
  private final Set<Portal.Kind> portals;

  /** All of the above in one number, so that a router is found without allocating. */
  final long key;

  private Abilities(
      int width,
      int height,
      int stepHeight,
      int safeDrop,
      int jumpHeight,
      int jumpLength,
      Set<Portal.Kind> portals) {
    check("width", width, 1, 8);
    check("height", height, 1, 16);
    check("stepHeight", stepHeight, 0, height);
    check("safeDrop", safeDrop, 0, 64);
    check("jumpHeight", jumpHeight, 0, 8);
    check("jumpLength", jumpLength, 0, 8);
    Set<Portal.Kind> ordered = EnumSet.noneOf(Portal.Kind.class);
    ordered.addAll(portals);
    this.width = width;
    this.height = height;
    this.stepHeight = stepHeight;
    this.safeDrop = safeDrop;
    this.jumpHeight = jumpHeight;
    this.jumpLength = jumpLength;
    this.portals = Collections.unmodifiableSet(ordered);
    long packed = 0;
    for (Portal.Kind kind : ordered) {
      packed |= 1L << kind.ordinal();
    }
    for (int number : new int[] {width, height, stepHeight, safeDrop, jumpHeight, jumpLength}) {
      packed = packed << 7 | number;
    }
    key = packed;
  }

  /** Returns these abilities with another size. */
  public Abilities withSize(int width, int height) {
    return new Abilities(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, portals);
  }

  /** Returns these abilities with another step height. */
  public Abilities withStepHeight(int stepHeight) {
    return new Abilities(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, portals);
  }

  /** Returns these abilities with another safe drop. */
  public Abilities withSafeDrop(int safeDrop) {
    return new Abilities(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, portals);
  }

  /** Returns these abilities with another jump. */
  public Abilities withJump(int jumpHeight, int jumpLength) {
    return new Abilities(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, portals);
  }

  /** Returns these abilities with only the given kinds of portal. */
  public Abilities withPortals(Portal.Kind... kinds) {
    Set<Portal.Kind> usable = Set.copyOf(List.of(kinds));
    return new Abilities(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, usable);
  }

  /**
   * Returns the side of its square footprint, 1 to 8. The footprint is centred on the body's cell;
   * an even one reaches a cell further towards +x and +z.
   */
  public int width() {
    return width;
  }

  /** Returns the headroom that it needs, 1 to 16. */
  public int height() {
    return height;
  }

  /** Returns the most that it walks up or down, 0 to its height. */
  public int stepHeight() {
    return stepHeight;
  }

  /** Returns the furthest that it will fall below where it left the ground, 0 to 64. */
  public int safeDrop() {
    return safeDrop;
  }

  /** Returns the most that a jump lifts it, 0 to 8. */
  public int jumpHeight() {
    return jumpHeight;
  }

  /** Returns the widest gap that a jump clears, 0 to 8. */
  public int jumpLength() {
    return jumpLength;
  }

  /** Returns the kinds of portal that it can use. */
  public Set<Portal.Kind> portals() {
    return portals;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Abilities that && key == that.key;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key * 0x9E37_79B9_7F4A_7C15L);
  }

  @Override
  public String toString() {
    return "%d wide, %d high, steps %d, drops %d, jumps %d up and %d across, uses %s"
        .formatted(width, height, stepHeight, safeDrop, jumpHeight, jumpLength, portals);
  }

  private static void check(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be from " + least + " to " + most);
    }
  }
}
