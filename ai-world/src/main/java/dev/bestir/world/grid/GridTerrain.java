package dev.bestir.world.grid;

import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.util.List;

/** A terrain of either ready kind, with its portals. */
record GridTerrain(RouteMap map, int sizeX, int sizeZ) {
  static GridTerrain of(FlatTerrain terrain) {
    return new GridTerrain(new RouteMap(terrain), terrain.sizeX(), terrain.sizeZ());
  }

  static GridTerrain of(VoxelTerrain terrain) {
    return new GridTerrain(new RouteMap(terrain), terrain.sizeX(), terrain.sizeZ());
  }

  static GridTerrain restore(GridSaveFormat.Reader in) {
    GridTerrain restored =
        in.readInt() == 1
            ? of(FlatTerrain.restore(in.readLongs()))
            : of(VoxelTerrain.restore(in.readLongs()));
    for (int left = in.readCount(Long.BYTES); left > 0; left--) {
      Portal portal =
          Portal.of(
              in.readInt(),
              Portal.Kind.valueOf(in.readText()),
              in.readLong(),
              in.readLong(),
              in.readDouble());
      restored.map.addPortal(in.readInt() == 1 ? portal.twoWay() : portal);
    }
    return restored;
  }

  void save(GridSaveFormat.Writer out) {
    Terrain terrain = map.terrain();
    out.writeInt(terrain.isFlat() ? 1 : 0);
    out.writeLongs(
        terrain instanceof FlatTerrain flat ? flat.save() : ((VoxelTerrain) terrain).save());
    List<Portal> portals = map.portals();
    out.writeInt(portals.size());
    for (Portal portal : portals) {
      out.writeInt(portal.id());
      out.writeText(portal.kind().name());
      out.writeLong(portal.from());
      out.writeLong(portal.to());
      out.writeDouble(portal.cost());
      out.writeInt(portal.isTwoWay() ? 1 : 0);
    }
  }
}
