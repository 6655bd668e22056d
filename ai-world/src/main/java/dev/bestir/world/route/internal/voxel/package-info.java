/**
 * Routes for a box among voxels, for shaped terrain and for bodies that swim or fly. The search
 * reads the terrain as it goes, and is charged for each read. Start with {@link
 * dev.bestir.world.route.internal.voxel.VoxelPathSearch}.
 *
 * <p>Of the internal packages it may use all those of {@code route}.
 */
package dev.bestir.world.route.internal.voxel;
