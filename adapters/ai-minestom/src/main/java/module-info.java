import org.jspecify.annotations.NullMarked;

/** Bestir's ports on a Minestom instance. */
@NullMarked
module dev.bestir.minestom {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.world;
  requires transitive net.minestom.server;
  requires dev.bestir.combat;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;

  exports dev.bestir.minestom;
}
