import org.jspecify.annotations.NullMarked;

/** Tests a domain without a server, under any test framework. */
@NullMarked
module dev.bestir.testkit {
  requires transitive dev.bestir.core;

  exports dev.bestir.testkit;
}
