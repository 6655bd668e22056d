import org.jspecify.annotations.NullMarked;

/** A domain of hunters and grazers. */
@NullMarked
module dev.bestir.creatures {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.combat;
  requires transitive dev.bestir.world;

  exports dev.bestir.creatures;
}
