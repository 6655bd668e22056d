/** Runs on the module path, as a check that Bestir's jars do. */
module starship {
  requires dev.bestir.core;

  provides dev.bestir.domain.Domain with
      starship.Repairs,
      starship.Watches;
}
