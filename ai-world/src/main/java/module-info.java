import org.jspecify.annotations.NullMarked;

/** Space: the host's ports, sight and hearing, routes, walking, and a ready grid world. */
@NullMarked
module dev.bestir.world {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.core;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;

  exports dev.bestir.world;
  exports dev.bestir.world.grid;
  exports dev.bestir.world.movement;
  exports dev.bestir.world.query;
  exports dev.bestir.world.route;
}
