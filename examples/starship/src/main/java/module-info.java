/** Runs on the module path, as a check that Bestir's jars do. */
module starship {
  requires dev.bestir.core;
}
