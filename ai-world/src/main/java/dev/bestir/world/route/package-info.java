/**
 * Terrain, portals and route searches, which also work without an engine.
 *
 * <p>A {@link dev.bestir.world.route.RouteMap} holds a plain {@link dev.bestir.world.route.Terrain}
 * of whole cells, or a {@link dev.bestir.world.route.ShapedTerrain} of voxels. {@link
 * dev.bestir.world.route.Abilities} describe a kind of body, and a {@link
 * dev.bestir.world.route.RouteSearch} finds its routes.
 *
 * <p>A terrain, its map, and their routers and searches together take one caller at a time.
 * Abilities, hitboxes, voxels and portals are immutable, and they and {@link
 * dev.bestir.world.route.Cells} are safe from any thread.
 *
 * <p>This package uses only its own internal packages, and nothing of the engine.
 */
@NullMarked
package dev.bestir.world.route;

import org.jspecify.annotations.NullMarked;
