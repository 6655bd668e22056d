package dev.bestir.world.internal.body;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.internal.shape.PlainVoxels;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the footing for a profile's abilities and a host's hitbox, without allocating. */
final class Footings {
  /** A host may give every body a size of its own. */
  private static final int MOST_HITBOXES = 1_024;

  private static final int RECENT = 8;

  /** Stands for a box that the host doesn't give. No host has this very object. */
  private static final Object UNKNOWN = new Object();

  private final RouteMap map;
  private final boolean hasDoors;
  private final Map<Abilities, Map<Object, Footing>> known = new HashMap<>();

  /** The latest kinds asked for. A zone's few archetypes take their turns in any order. */
  private final Object[] recentAbilities = new Object[RECENT];

  private final @Nullable Object[] recentHitboxes = new Object[RECENT];
  private final Footing[] recent = new Footing[RECENT];
  private int oldest;

  Footings(RouteMap map, boolean hasDoors) {
    this.map = map;
    this.hasDoors = hasDoors;
  }

  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  Footing of(Abilities abilities, @Nullable Hitbox hitbox) {
    for (int i = 0; i < RECENT; i++) {
      if (abilities == recentAbilities[i] && hitbox == recentHitboxes[i]) {
        return recent[i];
      }
    }
    Footing footing = find(abilities, hitbox);
    recentAbilities[oldest] = abilities;
    recentHitboxes[oldest] = hitbox;
    recent[oldest] = footing;
    oldest = (oldest + 1) % RECENT;
    return footing;
  }

  private Footing find(Abilities abilities, @Nullable Hitbox hitbox) {
    Map<Object, Footing> byHitbox = known.computeIfAbsent(abilities, none -> new HashMap<>());
    Object key = hitbox == null ? UNKNOWN : hitbox;
    Footing footing = byHitbox.get(key);
    if (footing == null) {
      if (byHitbox.size() == MOST_HITBOXES) {
        byHitbox.clear();
      }
      footing = make(abilities, hitbox);
      byHitbox.put(key, footing);
    }
    return footing;
  }

  private Footing make(Abilities profile, @Nullable Hitbox hitbox) {
    Abilities abilities = hitbox == null ? profile : profile.withHitbox(hitbox);
    if (!hasDoors && map.terrain() instanceof ShapedTerrain) {
      abilities =
          abilities.withPortals(
              abilities.portals().stream()
                  .filter(kind -> kind != Portal.Kind.DOOR)
                  .toArray(Portal.Kind[]::new));
    }
    boolean point = Hitbox.POINT.equals(hitbox);
    return point && abilities.width() == 1 && PlainVoxels.suitsTiles(map.terrain(), abilities)
        ? new PointFooting(map, abilities)
        : new BoxFooting(map, abilities, hitbox != null && !point);
  }
}
