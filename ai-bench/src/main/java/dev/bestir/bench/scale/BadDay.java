package dev.bestir.bench.scale;

/** The bad days. {@link BadDayHost} brings each about. */
enum BadDay {
  ATTACH("everyone attached in one tick"),
  NIGHTFALL("nightfall"),
  TOWN("1,000 players in one town"),
  TELEPORT("a player teleporting among sleepers"),
  BOSS("500 players hitting one boss"),
  UNREACHABLE("every goal unreachable"),
  STALL("a 5 s stall"),
  RELOAD("a fifth unloaded and loaded again"),
  CHURN("a third replaced every minute");

  final String title;

  BadDay(String title) {
    this.title = title;
  }

  /**
   * Whether all are diurnal grazers, so that the bad day affects all of them and none is killed.
   */
  boolean isAmongDayGrazers() {
    return this == NIGHTFALL || this == TELEPORT || this == UNREACHABLE;
  }

  int seconds() {
    return this == CHURN ? 60 : 20;
  }
}
