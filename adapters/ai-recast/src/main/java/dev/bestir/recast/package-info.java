/**
 * The world's ports on a recast4j navmesh. Start at {@link dev.bestir.recast.NavMeshHost}, or at
 * {@link dev.bestir.recast.NavMeshBaker} if you have only triangles. Everything here is in the
 * mesh's own units, with y up.
 */
@NullMarked
package dev.bestir.recast;

import org.jspecify.annotations.NullMarked;
