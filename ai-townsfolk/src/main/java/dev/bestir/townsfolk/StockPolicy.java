package dev.bestir.townsfolk;

/**
 * How a store or a hearth treats one good.
 *
 * @param keep how much is never given out, except grain for sowing
 * @param rationBelow under this much, food goes only to those whose hunger is above 75
 * @param target work to make more stops at this much; with 0 the good isn't kept here
 */
public record StockPolicy(int keep, int rationBelow, int target) {
  /** The policy for a good that isn't kept. */
  public static final StockPolicy NONE = new StockPolicy(0, 0, 0);

  /** Refuses a negative amount. */
  public StockPolicy {
    if (keep < 0 || rationBelow < 0 || target < 0) {
      throw new IllegalArgumentException("A stock policy's amounts are 0 or more");
    }
  }

  /** Returns a policy that aims at this much, and holds nothing back. */
  public static StockPolicy upTo(int target) {
    return new StockPolicy(0, 0, target);
  }
}
