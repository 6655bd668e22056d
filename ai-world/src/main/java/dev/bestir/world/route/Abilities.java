package dev.bestir.world.route;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a body can do, in whole cells. On flat terrain only the width and the portals matter.
 *
 * @param width the side of its square footprint, 1 to 8. The footprint is centred on the body's
 *     cell; an even one reaches a cell further towards +x and +z
 * @param height the headroom that it needs, 1 to 16
 * @param stepHeight the most that it walks up or down, 0 to its height
 * @param safeDrop the furthest that it will fall below where it left the ground, 0 to 64
 * @param jumpHeight the most that a jump lifts it, 0 to 8
 * @param jumpLength the widest gap that a jump clears, 0 to 8
 * @param portals the kinds of portal that it can use
 */
public record Abilities(
    int width,
    int height,
    int stepHeight,
    int safeDrop,
    int jumpHeight,
    int jumpLength,
    Set<Portal.Kind> portals) {

  /** One cell wide and two high. It steps 1, drops 3, never jumps, and uses every portal. */
  public static final Abilities WALKER =
      new Abilities(1, 2, 1, 3, 0, 0, EnumSet.allOf(Portal.Kind.class));

  /**
   * Checks the ranges.
   *
   * @throws IllegalArgumentException naming the number that is out of range
   */
  public Abilities {
    check("width", width, 1, 8);
    check("height", height, 1, 16);
    check("stepHeight", stepHeight, 0, height);
    check("safeDrop", safeDrop, 0, 64);
    check("jumpHeight", jumpHeight, 0, 8);
    check("jumpLength", jumpLength, 0, 8);
    Set<Portal.Kind> ordered = EnumSet.noneOf(Portal.Kind.class);
    ordered.addAll(portals);
    portals = Collections.unmodifiableSet(ordered);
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

  private static void check(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be from " + least + " to " + most);
    }
  }
}
