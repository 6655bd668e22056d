import org.jspecify.annotations.NullMarked;

/** Threat, abilities, control, leashes, squads and bosses. */
@NullMarked
module dev.bestir.combat {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.world;

  exports dev.bestir.combat;
}
