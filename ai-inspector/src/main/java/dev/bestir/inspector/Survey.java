package dev.bestir.inspector;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one browser's maps, at a cost that is bounded however far out it zooms. */
final class Survey {
  static final int MOST_DOTS = 1500;

  private static final int MOST_NAMES = 250;
  private static final int MOST_LANDMARKS = 1000;
  private static final int EXTENT_SAMPLE = 500;
  private static final int RASTER_SIDE = 200;
  private static final int FRAMES_PER_RASTER = 20;
  private static final Lens.Area NOWHERE = new Lens.Area(0, 0, 0, 0);

  private Lens.Area drawn = NOWHERE;
  private int untilRaster;

  /** The level on show: that of the latest agent to be selected, or at first of any. */
  private double height;

  /**
   * Keeps the entities whose hash ends in enough zeros, and asks for one more zero whenever it is
   * full. So the sample is even, and the same entities stay in it from frame to frame.
   */
  private static final class Sample implements Lens.Visitor {
    final long[] entities = new long[MOST_DOTS + 1];
    final double[] xs = new double[entities.length];
    final double[] ys = new double[entities.length];
    final Lens.Area area;
    int size;
    int seen;
    private long mask;

    Sample(Lens.Area area) {
      this.area = area;
    }

    @Override
    public void visit(long entity, double x, double y) {
      if (area.contains(x, y)) {
        seen++;
        offer(entity, x, y);
        while (size > MOST_DOTS) {
          mask = mask << 1 | 1;
          size = 0;
          for (int i = 0; i < entities.length; i++) {
            offer(entities[i], xs[i], ys[i]);
          }
        }
      }
    }

    private void offer(long entity, double x, double y) {
      long hash = (entity + 1) * 0x9e3779b97f4a7c15L;
      hash = (hash ^ (hash >>> 29)) * 0xbf58476d1ce4e5b9L;
      // A lens that shows one entity over and over still gets to the end of the masks.
      if (((hash >>> 32) & mask) == 0 && mask != -1) {
        entities[size] = entity;
        xs[size] = x;
        ys[size++] = y;
      }
    }
  }

  Frame.@Nullable Chart chart(Rows rows, View view) {
    Context zone = rows.engine().context();
    Lens lens = rows.lens();
    Lens.Area area = view.area();
    Sample sample = new Sample(area == null ? NOWHERE : area);
    Lens.Point selected = view.selected() == Key.NONE ? null : lens.locate(zone, view.selected());
    height = selected == null ? height : selected.height();
    if (!lens.scan(zone, sample.area, height, sample)) {
      return null;
    }
    if (area == null) {
      drawn = NOWHERE;
      return new Frame.Chart(List.of(), 0, List.of(), extent(rows), null);
    }
    // The page lists those with the lowest ids, so they are the ones that get names.
    long lastNamed =
        Arrays.stream(sample.entities, 0, sample.size).sorted().limit(MOST_NAMES).max().orElse(0);
    List<Frame.Dot> dots = new ArrayList<>(sample.size);
    for (int i = 0; i < sample.size; i++) {
      long entity = sample.entities[i];
      dots.add(
          new Frame.Dot(
              entity <= lastNamed ? rows.of(entity) : rows.named(entity, null),
              sample.xs[i],
              sample.ys[i]));
    }
    Frame.Raster ground = null;
    if (!area.equals(drawn) || --untilRaster <= 0) {
      ground = raster(rows, area, height);
      drawn = area;
      untilRaster = FRAMES_PER_RASTER;
    }
    List<Lens.Shape> landmarks = lens.landmarks(zone, area).stream().limit(MOST_LANDMARKS).toList();
    return new Frame.Chart(dots, sample.seen, landmarks, null, ground);
  }

  private Lens.@Nullable Area extent(Rows rows) {
    long[] entities = rows.allAgents();
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (int i = 0; i < entities.length; i += 1 + entities.length / EXTENT_SAMPLE) {
      Lens.Point at = rows.lens().locate(rows.engine().context(), entities[i]);
      if (at != null) {
        xs.accept(at.x());
        ys.accept(at.y());
        height = at.height();
      }
    }
    return xs.getCount() == 0
        ? null
        : new Lens.Area(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
  }

  private static Frame.Raster raster(Rows rows, Lens.Area area, double height) {
    double side = 1;
    while (Math.max(area.maxX() - area.minX(), area.maxY() - area.minY()) > side * RASTER_SIDE) {
      side *= 2;
    }
    double left = Math.floor(area.minX() / side) * side;
    double top = Math.floor(area.minY() / side) * side;
    int columns = (int) ((area.maxX() - left) / side) + 1;
    char[] cells = new char[columns * ((int) ((area.maxY() - top) / side) + 1)];
    Context zone = rows.engine().context();
    for (int i = 0; i < cells.length; i++) {
      int row = i / columns;
      Lens.Surface ground =
          rows.lens()
              .surfaceAt(zone, left + (i % columns + 0.5) * side, top + (row + 0.5) * side, height);
      cells[i] = ground == null ? ' ' : (char) ('0' + ground.ordinal());
    }
    return new Frame.Raster(left, top, side, columns, new String(cells));
  }
}
