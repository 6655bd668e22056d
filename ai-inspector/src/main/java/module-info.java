import org.jspecify.annotations.NullMarked;

/** A live web view of running engines. */
@NullMarked
module dev.bestir.inspector {
  requires transitive dev.bestir.core;
  requires com.fasterxml.jackson.core;
  requires jdk.httpserver;

  exports dev.bestir.inspector;
}
