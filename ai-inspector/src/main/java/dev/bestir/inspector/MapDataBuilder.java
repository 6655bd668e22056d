package dev.bestir.inspector;

import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the map in one browser's frames, at a cost that is bounded however far out it zooms. */
final class MapDataBuilder {
  static final int MOST_DOTS = 1500;

  private static final int MOST_NAMES = 250;
  private static final int MOST_LANDMARKS = 1000;
  private static final int EXTENT_SAMPLE = 500;
  private static final int RASTER_SIDE = 200;
  private static final int FRAMES_PER_RASTER = 20;
  private static final Lens.Area NOWHERE = new Lens.Area(0, 0, 0, 0);

  private Lens.Area rasterArea = NOWHERE;
  private int framesUntilRaster;

  /**
   * The height that the map shows: that of the agent last selected, or of any agent until one is.
   */
  private double height;

  /**
   * A bounded sample. It keeps the entities whose hash ends in enough zero bits, and requires one
   * more whenever it is full. So the sample is even, and the same entities stay in it from frame to
   * frame.
   */
  private static final class EntitySample implements Lens.Visitor {
    final long[] entities = new long[MOST_DOTS + 1];
    final double[] xs = new double[entities.length];
    final double[] ys = new double[entities.length];
    final Lens.Area area;
    int size;
    int seen;
    private long mask;

    EntitySample(Lens.Area area) {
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
      // A full mask admits nothing, so thinning ends even if a lens repeats one entity.
      if (((hash >>> 32) & mask) == 0 && mask != -1) {
        entities[size] = entity;
        xs[size] = x;
        ys[size++] = y;
      }
    }
  }

  InspectorFrame.@Nullable MapData build(EntityDescriber describer, PageView view) {
    Context zone = describer.engine().context();
    Lens lens = describer.lens();
    Lens.Area area = view.area();
    EntitySample sample = new EntitySample(area == null ? NOWHERE : area);
    Lens.Point selected = view.selected() == Key.NONE ? null : lens.locate(zone, view.selected());
    height = selected == null ? height : selected.height();
    if (!lens.scan(zone, sample.area, height, sample)) {
      return null;
    }
    if (area == null) {
      rasterArea = NOWHERE;
      return new InspectorFrame.MapData(List.of(), 0, List.of(), extent(describer), null);
    }
    // The page lists those with the lowest ids, so they are the ones that get names.
    long lastNamed =
        Arrays.stream(sample.entities, 0, sample.size).sorted().limit(MOST_NAMES).max().orElse(0);
    List<InspectorFrame.MapDot> dots = new ArrayList<>(sample.size);
    for (int i = 0; i < sample.size; i++) {
      long entity = sample.entities[i];
      dots.add(
          new InspectorFrame.MapDot(
              entity <= lastNamed ? describer.row(entity) : describer.rowWithName(entity, null),
              sample.xs[i],
              sample.ys[i]));
    }
    InspectorFrame.GroundRaster ground = null;
    if (!area.equals(rasterArea) || --framesUntilRaster <= 0) {
      ground = raster(describer, area, height);
      rasterArea = area;
      framesUntilRaster = FRAMES_PER_RASTER;
    }
    List<Lens.Shape> landmarks = lens.landmarks(zone, area).stream().limit(MOST_LANDMARKS).toList();
    return new InspectorFrame.MapData(dots, sample.seen, landmarks, null, ground);
  }

  private Lens.@Nullable Area extent(EntityDescriber describer) {
    long[] entities = describer.allAgents();
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (int i = 0; i < entities.length; i += 1 + entities.length / EXTENT_SAMPLE) {
      Lens.Point at = describer.lens().locate(describer.engine().context(), entities[i]);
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

  private static InspectorFrame.GroundRaster raster(
      EntityDescriber describer, Lens.Area area, double height) {
    double side = 1;
    while (Math.max(area.maxX() - area.minX(), area.maxY() - area.minY()) > side * RASTER_SIDE) {
      side *= 2;
    }
    double left = Math.floor(area.minX() / side) * side;
    double top = Math.floor(area.minY() / side) * side;
    int columns = (int) ((area.maxX() - left) / side) + 1;
    char[] cells = new char[columns * ((int) ((area.maxY() - top) / side) + 1)];
    Context zone = describer.engine().context();
    for (int i = 0; i < cells.length; i++) {
      int row = i / columns;
      Lens.Surface ground =
          describer
              .lens()
              .surfaceAt(zone, left + (i % columns + 0.5) * side, top + (row + 0.5) * side, height);
      cells[i] = ground == null ? ' ' : (char) ('0' + ground.ordinal());
    }
    return new InspectorFrame.GroundRaster(left, top, side, columns, new String(cells));
  }
}
