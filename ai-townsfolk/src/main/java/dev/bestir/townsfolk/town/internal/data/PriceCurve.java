package dev.bestir.townsfolk.town.internal.data;

/** How a price follows the stock, and what a shop pays. */
public final class PriceCurve {
  /** The share of its own price that a shop pays. */
  public static final double BUYING_SHARE = 0.6;

  /** The most that a keeper takes off the price for someone whom she likes. */
  public static final double DISCOUNT_FOR_A_FRIEND = 0.1;

  private static final double DEAREST = 3;
  private static final double CHEAPEST = 0.5;

  private PriceCurve() {}

  /** It is flat at the target, so that a day's ebb and flow hardly shows. */
  public static double factor(double stock, int target) {
    double shortage = Math.max(-1, Math.min(1, 1 - stock / target));
    return 1 + shortage * shortage * ((shortage > 0 ? DEAREST : CHEAPEST) - 1);
  }
}
