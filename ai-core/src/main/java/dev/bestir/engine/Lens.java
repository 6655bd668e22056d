package dev.bestir.engine;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shows people what the core can't interpret: names, places and a map. Explanations and inspectors
 * ask it, and no decision does. Implement the methods that apply.
 *
 * <p>A domain {@linkplain dev.bestir.domain.Vocabulary#contributes contributes} one under {@link
 * #SERVICE}, a host supplies one as that service, and a {@link DetailPolicy} may be one. It is
 * called on the engine's thread, may allocate, and must change nothing, nor draw a random number.
 */
public interface Lens {
  /** The key under which lenses are contributed or supplied. */
  Service<Lens> SERVICE = Service.of(Lens.class);

  /** Returns what an entity is called, or null. */
  default @Nullable String nameOf(Context zone, long entity) {
    return null;
  }

  /** Returns a place in words, or null. */
  default @Nullable String describe(Context zone, long place) {
    return null;
  }

  /** Returns where an entity is on the map, or null. */
  default @Nullable Point locate(Context zone, long entity) {
    return null;
  }

  /**
   * Shows the visitor where an entity is, and returns whether it is on the map. The {@link
   * FlightRecorder} calls this on the tick, so override it if {@link #locate} allocates.
   */
  default boolean visit(Context zone, long entity, Visitor visitor) {
    Point at = locate(zone, entity);
    if (at != null) {
      visitor.visit(entity, at.x(), at.y());
    }
    return at != null;
  }

  /**
   * Shows the visitor every entity in the area, agent or not, and returns whether this lens has a
   * map at all. Entities outside the area are ignored, and those far from the height may be left
   * out.
   */
  default boolean scan(Context zone, Area area, double height, Visitor visitor) {
    return false;
  }

  /** Returns the ground at a point, for someone who stands at about that height, or null. */
  default @Nullable Surface surfaceAt(Context zone, double x, double y, double height) {
    return null;
  }

  /** Returns what to draw in the area, whichever agent is selected: landmarks, or tier rings. */
  default List<Shape> landmarks(Context zone, Area area) {
    return List.of();
  }

  /** Returns what to draw for a selected agent. It may be of any archetype. */
  default List<Shape> shapes(Context agent) {
    return List.of();
  }

  /** Returns what to tell about a selected agent. It may be of any archetype. */
  default List<Panel> panels(Context agent) {
    return List.of();
  }

  /** Returns what to add to an agent's {@linkplain Explanation#notes explanation}. */
  default List<Panel> notes(Context agent) {
    return List.of();
  }

  /**
   * Returns whether a per-agent cell holds packed bits or a hash, which {@code explain()} leaves
   * out.
   */
  default boolean isPacked(Cell cell) {
    return false;
  }

  /** Is shown entities, during {@link #scan} or {@link Lens#visit} only. */
  @FunctionalInterface
  interface Visitor {
    /** Takes an entity and where it is. */
    void visit(long entity, double x, double y);
  }

  /** What a spot on the map is like. Later releases may add constants. */
  enum Surface {
    OPEN,
    /** Dear to cross. */
    ROUGH,
    /** Seen across but not crossed, like deep water. */
    BARRIER,
    WALL
  }

  /** A point on the map, where x runs to the right and y down the page. */
  record Point(double x, double y, double height) {}

  /** A rectangle on the map, with its edges. */
  record Area(double minX, double minY, double maxX, double maxY) {
    /** Returns whether the point is inside. */
    public boolean contains(double x, double y) {
      return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }
  }

  /** Something to draw. Its label is plain text, and may be "". Later releases may add kinds. */
  sealed interface Shape {}

  /** A labelled point. */
  record Marker(String label, Point at) implements Shape {}

  /** A line through points, such as a route. */
  record Trail(String label, List<Point> points) implements Shape {}

  /** The outline of a circle. */
  record Ring(String label, Point centre, double radius) implements Shape {}

  /**
   * A filled slice of a circle, such as a field of view.
   *
   * @param heading the direction of its middle, in radians from the x axis towards the y axis
   * @param width the angle between its edges, in radians
   */
  record Cone(String label, Point apex, double radius, double heading, double width)
      implements Shape {}

  /** A titled list of lines of plain text. */
  record Panel(String title, List<String> lines) {}
}
