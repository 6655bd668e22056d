package dev.bestir.engine.internal.model;

/** What a symbol names. The prefixes are part of the save format. */
enum SymbolKind {
  CLAIM("claim "),
  GOAL("goal "),
  /** The one step of a goal that runs a tree. */
  SCRIPT("script "),
  ACTION("action "),
  SENSE("sense "),
  DRIVE("drive "),
  REASON("reason ");

  final String prefix;

  SymbolKind(String prefix) {
    this.prefix = prefix;
  }
}
