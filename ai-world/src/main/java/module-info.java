import org.jspecify.annotations.NullMarked;

/** Space: terrain and routes. */
@NullMarked
module dev.bestir.world {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.core;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;

  exports dev.bestir.world.route;
}
