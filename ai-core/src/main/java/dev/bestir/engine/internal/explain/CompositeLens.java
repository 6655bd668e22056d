package dev.bestir.engine.internal.explain;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Lens;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An engine's lenses as one. Lists are joined, and otherwise the first with an answer gives it. */
public final class CompositeLens implements Lens {
  private final List<Lens> all = new ArrayList<>();

  public CompositeLens(ZoneState zone, DetailPolicy policy) {
    Lens hosts = zone.find(SERVICE);
    if (hosts != null) {
      all.add(hosts);
    }
    if (policy instanceof Lens lens && !lens.equals(hosts)) {
      all.add(lens);
    }
    all.addAll(zone.profiles.domains.contributions(SERVICE));
  }

  @Override
  public @Nullable String nameOf(Context zone, long entity) {
    return first(lens -> lens.nameOf(zone, entity));
  }

  @Override
  public @Nullable String describe(Context zone, long place) {
    return first(lens -> lens.describe(zone, place));
  }

  @Override
  public @Nullable Point locate(Context zone, long entity) {
    return first(lens -> lens.locate(zone, entity));
  }

  @Override
  public boolean visit(Context zone, long entity, Visitor visitor) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).visit(zone, entity, visitor)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean scan(Context zone, Area area, double height, Visitor visitor) {
    return all.stream().anyMatch(lens -> lens.scan(zone, area, height, visitor));
  }

  @Override
  public @Nullable Surface surfaceAt(Context zone, double x, double y, double height) {
    // Asked for every pixel of a map, so it makes no lambda.
    Surface surface = null;
    for (int i = 0; i < all.size() && surface == null; i++) {
      surface = all.get(i).surfaceAt(zone, x, y, height);
    }
    return surface;
  }

  @Override
  public List<Shape> landmarks(Context zone, Area area) {
    return joined(lens -> lens.landmarks(zone, area));
  }

  @Override
  public List<Shape> shapes(Context agent) {
    return joined(lens -> lens.shapes(agent));
  }

  @Override
  public List<Panel> panels(Context agent) {
    return joined(lens -> lens.panels(agent));
  }

  @Override
  public List<Panel> notes(Context agent) {
    return joined(lens -> lens.notes(agent));
  }

  private <T> @Nullable T first(Function<Lens, @Nullable T> question) {
    for (Lens lens : all) {
      T answer = question.apply(lens);
      if (answer != null) {
        return answer;
      }
    }
    return null;
  }

  private <T> List<T> joined(Function<Lens, List<T>> question) {
    return all.stream().flatMap(lens -> question.apply(lens).stream()).toList();
  }

  @Override
  public boolean isPacked(Cell cell) {
    return all.stream().anyMatch(lens -> lens.isPacked(cell));
  }
}
