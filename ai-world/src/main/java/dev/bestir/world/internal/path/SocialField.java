package dev.bestir.world.internal.path;

import static dev.bestir.world.internal.body.Coordinates.floor;
import static dev.bestir.world.internal.body.Coordinates.length;

import dev.bestir.domain.Trait;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Bodies;
import dev.bestir.world.Mark;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.Coordinates;
import dev.bestir.world.internal.body.Poses;
import dev.bestir.world.route.ExtraCost;

/**
 * The extra cost, for one agent's route, of the marks and bystanders near it. It is a copy, so that
 * a search that takes many ticks sees the same costs throughout, and can be saved with them.
 */
final class SocialField implements ExtraCost, Bodies.Visitor {
  private static final int MOST = 32;
  private static final Cell.OfReal COST = Cell.ofReal("cost");
  private static final double BYSTANDER_RADIUS = 1;
  private static final double FURTHEST_BYSTANDER = 16;
  private static final double LEVELS = 2;

  private final Bodies bodies;
  private final boolean flat;
  private final long[] froms = new long[MOST];
  private final long[] tos = new long[MOST];
  private final double[] radii = new double[MOST];
  private final double[] costs = new double[MOST];
  private int count;
  private long walker;
  private long origin;
  private double bystanderCost;

  SocialField(Bodies bodies, boolean flat) {
    this.bodies = bodies;
    this.flat = flat;
  }

  static Table table(String name) {
    return Table.of(name, MOST, MarkTable.FROM, MarkTable.TO, MarkTable.RADIUS, COST).perZone();
  }

  /**
   * Collects up to 32 marks and bystanders within a margin of the box between two places, and says
   * if there are any.
   */
  boolean gather(Context agent, long from, long to, double margin) {
    count = 0;
    BodySpec body = BodySpec.of(agent);
    if (body.courtesy() > 0 && MarkTable.TABLE.size(agent) > 0) {
      gatherMarks(agent, from, to, margin, body.courtesy());
    }
    bystanderCost =
        body.crowdCost() == 0 ? 0 : body.crowdCost() * 2 * (1 - Trait.SOCIABILITY.of(agent));
    if (bystanderCost > 0 && count < MOST) {
      walker = agent.entity();
      origin = from;
      bodies.near(Places.x(from), Places.y(from), Places.z(from), FURTHEST_BYSTANDER, this);
    }
    return count > 0;
  }

  /** Whether a straight walk crosses a mark or a bystander. The ends are left out. */
  boolean liesAcross(Context agent, Pose from, Pose to) {
    double dx = to.x() - from.x();
    double dz = to.z() - from.z();
    int samples = (int) Math.ceil(length(dx, dz));
    boolean priced = samples > 2 && gather(agent, Poses.place(from), Poses.place(to), 0);
    for (int i = 1; priced && i < samples; i++) {
      int level = floor(from.y() + (to.y() - from.y()) * i / samples);
      if (at(floor(from.x() + dx * i / samples), level, floor(from.z() + dz * i / samples)) > 0) {
        return true;
      }
    }
    return false;
  }

  private void gatherMarks(Context agent, long from, long to, double margin, double courtesy) {
    double west = Math.min(Places.x(from), Places.x(to)) - margin;
    double east = Math.max(Places.x(from), Places.x(to)) + margin;
    double north = Math.min(Places.z(from), Places.z(to)) - margin;
    double south = Math.max(Places.z(from), Places.z(to)) + margin;
    double strip = west - MarkTable.LONGEST - MarkTable.WIDEST - 1;
    int row =
        Coordinates.isInRange(strip, 0, 0) ? MarkTable.firstFrom(agent, Places.of(strip, 0, 0)) : 0;
    for (int size = MarkTable.TABLE.size(agent); row < size && count < MOST; row++) {
      long a = MarkTable.TABLE.get(agent, row, MarkTable.FROM);
      if (Places.x(a) > east + MarkTable.WIDEST + 1) {
        return;
      }
      long b = MarkTable.TABLE.get(agent, row, MarkTable.TO);
      double radius = MarkTable.TABLE.get(agent, row, MarkTable.RADIUS);
      double reach = radius + 1;
      if (Places.x(a) - reach <= east
          && Places.x(b) + reach >= west
          && Math.min(Places.z(a), Places.z(b)) - reach <= south
          && Math.max(Places.z(a), Places.z(b)) + reach >= north) {
        add(
            a,
            b,
            radius,
            courtesy * costOf(MarkTable.TABLE.get(agent, row, MarkTable.KIND), agent));
      }
    }
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    if (entity != walker
        && Coordinates.isInRange(x, y, z)
        && length(x - Places.x(origin), z - Places.z(origin)) <= FURTHEST_BYSTANDER) {
      long place = Places.of(x, y, z);
      add(place, place, BYSTANDER_RADIUS, bystanderCost);
    }
    return count < MOST;
  }

  @Override
  public double at(int x, int y, int z) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      double px = x + 0.5 - Places.x(froms[i]);
      double pz = z + 0.5 - Places.z(froms[i]);
      double dx = Places.x(tos[i]) - Places.x(froms[i]);
      double dz = Places.z(tos[i]) - Places.z(froms[i]);
      double along =
          Math.max(0, Math.min(1, (px * dx + pz * dz) / Math.max(1e-9, dx * dx + dz * dz)));
      double level = Places.y(froms[i]) + along * (Places.y(tos[i]) - Places.y(froms[i]));
      if (length(px - along * dx, pz - along * dz) <= radii[i]
          && (flat || Math.abs(y - level) <= Math.max(LEVELS, radii[i]))) {
        sum += costs[i];
      }
    }
    return sum;
  }

  boolean isEmpty() {
    return count == 0;
  }

  void save(Context zone, Table table) {
    table.clear(zone);
    for (int i = 0; i < count; i++) {
      int row = table.add(zone);
      table.set(zone, row, MarkTable.FROM, froms[i]);
      table.set(zone, row, MarkTable.TO, tos[i]);
      table.set(zone, row, MarkTable.RADIUS, radii[i]);
      table.set(zone, row, COST, costs[i]);
    }
  }

  void load(Context zone, Table table) {
    count = 0;
    for (int row = 0; row < table.size(zone); row++) {
      add(
          table.get(zone, row, MarkTable.FROM),
          table.get(zone, row, MarkTable.TO),
          table.get(zone, row, MarkTable.RADIUS),
          table.get(zone, row, COST));
    }
  }

  private void add(long from, long to, double radius, double cost) {
    if (cost > 0) {
      froms[count] = from;
      tos[count] = to;
      radii[count] = radius;
      costs[count++] = cost;
    }
  }

  /** Returns what a cell under a mark costs this agent. {@link Mark} documents these figures. */
  private static double costOf(Mark kind, Context agent) {
    return switch (kind) {
      case CONVERSATION -> 10 + 20 * Trait.SOCIABILITY.of(agent);
      case DOORWAY -> 2;
      case DANGER -> 40 * Trait.FEAR.of(agent);
      case SIGHTLINE -> 8 * Trait.CAUTION.of(agent);
    };
  }
}
