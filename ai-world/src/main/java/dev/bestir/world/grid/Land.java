package dev.bestir.world.grid;

import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.util.List;

/** A terrain of either ready kind, with its portals. */
record Land(RouteMap map, int sizeX, int sizeZ) {
  static Land of(FlatTerrain terrain) {
    return new Land(new RouteMap(terrain), terrain.sizeX(), terrain.sizeZ());
  }

  static Land of(VoxelTerrain terrain) {
    return new Land(new RouteMap(terrain), terrain.sizeX(), terrain.sizeZ());
  }

  static Land restore(Archive.Reader in) {
    Land land =
        in.integer() == 1
            ? of(FlatTerrain.restore(in.longs()))
            : of(VoxelTerrain.restore(in.longs()));
    for (int left = in.count(Long.BYTES); left > 0; left--) {
      Portal portal =
          Portal.of(
              in.integer(), Portal.Kind.valueOf(in.text()), in.whole(), in.whole(), in.real());
      land.map.addPortal(in.integer() == 1 ? portal.twoWay() : portal);
    }
    return land;
  }

  void save(Archive.Writer out) {
    Terrain terrain = map.terrain();
    out.integer(terrain.isFlat() ? 1 : 0);
    out.longs(terrain instanceof FlatTerrain flat ? flat.save() : ((VoxelTerrain) terrain).save());
    List<Portal> portals = map.portals();
    out.integer(portals.size());
    for (Portal portal : portals) {
      out.integer(portal.id());
      out.text(portal.kind().name());
      out.whole(portal.from());
      out.whole(portal.to());
      out.real(portal.cost());
      out.integer(portal.isTwoWay() ? 1 : 0);
    }
  }
}
