import org.jspecify.annotations.NullMarked;

/** Checks a host's ports against their contracts, under any test framework. */
@NullMarked
module dev.bestir.testkit.host {
  requires transitive dev.bestir.world;

  exports dev.bestir.testkit.host;
}
