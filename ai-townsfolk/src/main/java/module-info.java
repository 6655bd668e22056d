import org.jspecify.annotations.NullMarked;

/** A domain of villagers with needs, jobs and friends, and ready ports for it on a grid world. */
@NullMarked
module dev.bestir.townsfolk {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.combat;
  requires transitive dev.bestir.world;
  requires org.eclipse.collections.api;
  requires org.eclipse.collections.impl;

  exports dev.bestir.townsfolk;
  exports dev.bestir.townsfolk.grid;
  exports dev.bestir.townsfolk.town;
}
