package dev.bestir.townsfolk;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a store or a hearth treats one good. A negative amount throws IllegalArgumentException.
 * Immutable, and compared by value.
 */
public final class StockPolicy {
  /** The policy for a good that isn't kept. */
  public static final StockPolicy NONE = upTo(0);

  private final int keep;
  private final int rationBelow;
  private final int target;

  private StockPolicy(int keep, int rationBelow, int target) {
    if (keep < 0 || rationBelow < 0 || target < 0) {
      throw new IllegalArgumentException("A stock policy's amounts are 0 or more");
    }
    this.keep = keep;
    this.rationBelow = rationBelow;
    this.target = target;
  }

  /** Returns a policy that aims at this much, and holds nothing back. */
  public static StockPolicy upTo(int target) {
    return new StockPolicy(0, 0, target);
  }

  /** Returns this policy with another amount to {@link #keep}. */
  public StockPolicy withKeep(int keep) {
    return new StockPolicy(keep, rationBelow, target);
  }

  /** Returns this policy with another stock to {@linkplain #rationBelow ration below}. */
  public StockPolicy withRationBelow(int rationBelow) {
    return new StockPolicy(keep, rationBelow, target);
  }

  /** Returns how much is never given out, except grain for sowing. */
  public int keep() {
    return keep;
  }

  /** Returns the stock under which food goes only to those whose hunger is above 75. */
  public int rationBelow() {
    return rationBelow;
  }

  /** Returns the stock at which work to make more stops. With 0 the good isn't kept here. */
  public int target() {
    return target;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StockPolicy that
        && keep == that.keep
        && rationBelow == that.rationBelow
        && target == that.target;
  }

  @Override
  public int hashCode() {
    return Objects.hash(keep, rationBelow, target);
  }

  @Override
  public String toString() {
    return "up to %d, keep %d, ration below %d".formatted(target, keep, rationBelow);
  }
}
