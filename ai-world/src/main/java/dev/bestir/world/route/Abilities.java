package dev.bestir.world.route;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a body can do. On flat terrain only the width, the locomotion and the portals matter. Start
 * from {@link #WALKER}; each {@code with} method throws IllegalArgumentException for a number that
 * is out of range. Immutable, and compared by value.
 */
public final class Abilities {
  /** One cell wide and two high. It walks, steps 1, drops 3, never jumps, and uses every portal. */
  public static final Abilities WALKER = new Abilities(new Draft());

  private final Hitbox hitbox;
  private final double stepHeight;
  private final int safeDrop;
  private final int jumpHeight;
  private final int jumpLength;
  private final Set<Portal.Kind> portals;
  private final Set<Locomotion> locomotion;
  private final Map<String, Double> costs;

  /** All of the above as text. It is made once, so that a router is found without allocating. */
  private final String description;

  /** The values of abilities that are being made. They start as a walker's. */
  private static final class Draft {
    Hitbox hitbox = Hitbox.of(1, 2);
    double stepHeight = 1;
    int safeDrop = 3;
    int jumpHeight;
    int jumpLength;
    Set<Portal.Kind> portals = Collections.unmodifiableSet(EnumSet.allOf(Portal.Kind.class));
    Set<Locomotion> locomotion = Set.of(Locomotion.WALK);
    Map<String, Double> costs = Map.of();
  }

  private Abilities(Draft draft) {
    hitbox = draft.hitbox;
    stepHeight = draft.stepHeight;
    safeDrop = check("safeDrop", draft.safeDrop, 0, 64);
    jumpHeight = check("jumpHeight", draft.jumpHeight, 0, 8);
    jumpLength = check("jumpLength", draft.jumpLength, 0, 8);
    portals = draft.portals;
    locomotion = draft.locomotion;
    costs = draft.costs;
    description =
        "%s, moves by %s, steps %s, drops %s, jumps %s up and %s across, uses %s, costs %s"
            .formatted(
                hitbox, locomotion, stepHeight, safeDrop, jumpHeight, jumpLength, portals, costs);
  }

  /** Returns these abilities with another size, in whole cells. */
  public Abilities withSize(int width, int height) {
    check("width", width, 1, 8);
    check("height", height, 1, 16);
    check("stepHeight", stepHeight(), 0, height);
    return withHitbox(Hitbox.of(width, height));
  }

  /**
   * Returns these abilities with another box. {@link Hitbox#POINT} keeps the one that they have.
   */
  public Abilities withHitbox(Hitbox box) {
    return box.equals(Hitbox.POINT) ? this : with(draft -> draft.hitbox = box);
  }

  /** Returns these abilities with another step height. */
  public Abilities withStepHeight(int stepHeight) {
    return withStepHeight((double) check("stepHeight", stepHeight, 0, height()));
  }

  /** Returns these abilities with a step height that has a fraction, such as 0.6. */
  public Abilities withStepHeight(double stepHeight) {
    if (!(stepHeight >= 0 && stepHeight < height() + 1)) {
      throw new IllegalArgumentException(
          "stepHeight is %s, but for a body %s high it must be at least 0 and less than %d"
              .formatted(stepHeight, hitbox.height(), height() + 1));
    }
    return with(draft -> draft.stepHeight = stepHeight);
  }

  /** Returns these abilities with another safe drop. */
  public Abilities withSafeDrop(int safeDrop) {
    return with(draft -> draft.safeDrop = safeDrop);
  }

  /** Returns these abilities with another jump. */
  public Abilities withJump(int jumpHeight, int jumpLength) {
    return with(
        draft -> {
          draft.jumpHeight = jumpHeight;
          draft.jumpLength = jumpLength;
        });
  }

  /** Returns these abilities with only the given kinds of portal. */
  public Abilities withPortals(Portal.Kind... kinds) {
    return with(draft -> draft.portals = setOf(Portal.Kind.class, kinds));
  }

  /**
   * Returns these abilities with only the given ways of getting about.
   *
   * @throws IllegalArgumentException unless the body walks, swims or flies
   */
  public Abilities withLocomotion(Locomotion... ways) {
    if (Arrays.stream(ways).allMatch(way -> way == Locomotion.CLIMB)) {
      throw new IllegalArgumentException("a body must walk, swim or fly");
    }
    return with(draft -> draft.locomotion = setOf(Locomotion.class, ways));
  }

  /**
   * Returns these abilities with their own cost for a {@linkplain Voxel#kind kind} of terrain.
   *
   * @param cost a factor from 1 to 100, or infinity to keep the body out of it and off it
   */
  public Abilities withCost(String kind, double cost) {
    Map<String, Double> more = new TreeMap<>(costs);
    more.put(kind, Voxel.checkedCost(cost));
    return with(draft -> draft.costs = Collections.unmodifiableMap(more));
  }

  /** Returns its box. */
  public Hitbox hitbox() {
    return hitbox;
  }

  /**
   * Returns the side of its square footprint in whole cells, 1 to 8. The footprint is centred on
   * the body's cell; an even one reaches a cell further towards +x and +z.
   */
  public int width() {
    return (int) Math.ceil(hitbox.width());
  }

  /** Returns the headroom that it needs in whole cells, 1 to 16. */
  public int height() {
    return (int) Math.ceil(hitbox.height());
  }

  /** Returns the most whole cells that it walks up or down, 0 to its height. */
  public int stepHeight() {
    return Math.min((int) stepHeight, height());
  }

  /** Returns the most that it walks up or down, with the fraction. */
  public double exactStepHeight() {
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

  /** Returns the kinds of portal that it can use. With DOOR it also opens doors. */
  public Set<Portal.Kind> portals() {
    return portals;
  }

  /** Returns its ways of getting about. */
  public Set<Locomotion> locomotion() {
    return locomotion;
  }

  /** Returns its own costs, by kind of terrain. */
  public Map<String, Double> costs() {
    return costs;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Abilities that && description.equals(that.description);
  }

  @Override
  public int hashCode() {
    return description.hashCode();
  }

  @Override
  public String toString() {
    return description;
  }

  private Abilities with(Consumer<Draft> change) {
    Draft draft = new Draft();
    draft.hitbox = hitbox;
    draft.stepHeight = stepHeight;
    draft.safeDrop = safeDrop;
    draft.jumpHeight = jumpHeight;
    draft.jumpLength = jumpLength;
    draft.portals = portals;
    draft.locomotion = locomotion;
    draft.costs = costs;
    change.accept(draft);
    return new Abilities(draft);
  }

  private static <E extends Enum<E>> Set<E> setOf(Class<E> type, E[] constants) {
    Set<E> set = EnumSet.noneOf(type);
    Collections.addAll(set, constants);
    return Collections.unmodifiableSet(set);
  }

  private static int check(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be from " + least + " to " + most);
    }
    return value;
  }
}
