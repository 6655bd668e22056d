/**
 * Terrain, portals and route searches, which also work without an engine.
 *
 * <p>A terrain, its map, and their routers and searches together take one caller at a time.
 * Abilities and portals are immutable, and they and {@link dev.bestir.world.route.Cells} are safe
 * from any thread.
 *
 * <p>This package uses only its own internal packages, and nothing of the engine.
 */
package dev.bestir.world.route;
