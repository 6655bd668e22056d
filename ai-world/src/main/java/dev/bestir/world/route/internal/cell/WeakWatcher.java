package dev.bestir.world.route.internal.cell;

import dev.bestir.world.route.Terrain;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Passes a terrain's changes on without keeping the receiver alive, so a map can be dropped. */
public final class WeakWatcher implements Terrain.Watcher {
  private final WeakReference<Terrain.Watcher> receiver;

  @SuppressWarnings("UnusedVariable") // It only keeps the receiver alive.
  private Terrain.@Nullable Watcher pinned;

  public WeakWatcher(Terrain.Watcher receiver) {
    this.receiver = new WeakReference<>(receiver);
  }

  /** Keeps the receiver alive from now on. */
  public void pin() {
    pinned = receiver.get();
  }

  boolean isDropped() {
    return receiver.refersTo(null);
  }

  @Override
  public void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    Terrain.Watcher watcher = receiver.get();
    if (watcher != null) {
      watcher.changed(minX, minY, minZ, maxX, maxY, maxZ);
    }
  }
}
