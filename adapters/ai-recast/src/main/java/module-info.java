import org.jspecify.annotations.NullMarked;

/** Routes, spots and sight on a recast4j navmesh. */
@NullMarked
module dev.bestir.recast {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.world;
  requires transitive detour;
  requires recast;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;

  exports dev.bestir.recast;
}
