package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.fact.Field;

/** How a kind of place keeps one good. A reserve or a start of -1 is left to the default. */
public record StockSpec(int target, int keep, int reserve, int start) {
  private static final Field<Integer> TARGET =
      Field.ofInt("target", 1, 1_000_000).describedAs("The amount at which work stops.");
  private static final Field<Integer> KEEP =
      Field.ofInt("keep", 0, 1_000_000)
          .orElse(0)
          .describedAs("The amount that is kept for chores, such as seed.");
  private static final Field<Integer> RESERVE =
      Field.ofInt("reserve", -1, 1_000_000)
          .orElse(-1)
          .describedAs(
              "The amount that isn't sold. -1 is a third of the target for food, and otherwise none.");
  private static final Field<Integer> START =
      Field.ofInt("start", -1, 1_000_000)
          .orElse(-1)
          .describedAs("The amount at the start. -1 is the target.");

  static final Field<StockSpec> FIELD =
      Field.ofRecord("stock", StockSpec::read, TARGET, KEEP, RESERVE, START);

  /** Returns the stock that isn't sold. */
  public int reserve(boolean food) {
    return Math.max(keep, reserve < 0 && food ? target / 3 : reserve);
  }

  public int firstStock() {
    return start < 0 ? target : start;
  }

  private static StockSpec read(Field.Values values) {
    if (values.get(KEEP) >= values.get(TARGET)) {
      throw new IllegalArgumentException("'keep' must be under 'target'");
    }
    return new StockSpec(
        values.get(TARGET), values.get(KEEP), values.get(RESERVE), values.get(START));
  }
}
