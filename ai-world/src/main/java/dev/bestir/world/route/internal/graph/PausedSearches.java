package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.internal.cell.CellBox;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * The searches that are between slices, and must hear of changes. They are held weakly, since one
 * can be dropped unfinished along with its engine.
 */
public final class PausedSearches {
  private final List<WeakReference<Paused>> searches = new ArrayList<>();

  /** An unfinished search, which must start over if terrain that it has read changes. */
  public interface Paused {
    boolean dependsOn(CellBox changed);

    void startOver();
  }

  public void add(WeakReference<Paused> search) {
    searches.removeIf(other -> other.refersTo(null));
    searches.add(search);
  }

  public void remove(WeakReference<Paused> search) {
    searches.remove(search);
  }

  public void restartThoseAt(CellBox changed) {
    for (int i = 0; i < searches.size(); i++) {
      Paused search = searches.get(i).get();
      if (search != null && search.dependsOn(changed)) {
        search.startOver();
      }
    }
  }

  public void restartAll() {
    for (WeakReference<Paused> reference : searches) {
      Paused search = reference.get();
      if (search != null) {
        search.startOver();
      }
    }
  }
}
