import org.jspecify.annotations.NullMarked;

/** What players can say to a town's residents. */
@NullMarked
module dev.bestir.towntalk {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.dialogue;
  requires transitive dev.bestir.townsfolk;

  exports dev.bestir.towntalk;
}
