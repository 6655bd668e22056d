package dev.bestir.domain.internal;

/** The one kind of code that may write a key. */
public enum KeyWriter {
  BELIEF(
      "belief",
      "is a belief, which only effects and leaves write; a sense needs writes(...), and the host hostWrites(...)"),
  SENSE("sense", "is sensed, and only a sense that declared it writes it"),
  DRIVE("drive", "is a drive, which only time and instant effects change"),
  PROFILE("profile", "is permanent, and only the profile sets it"),
  HOST("host", "is written by the host alone"),
  PARAMETER("parameter", "is a parameter, which only a plan sets");

  public final String label;
  public final String rule;

  KeyWriter(String label, String rule) {
    this.label = label;
    this.rule = rule;
  }
}
