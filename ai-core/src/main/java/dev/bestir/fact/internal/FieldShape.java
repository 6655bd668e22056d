package dev.bestir.fact.internal;

import dev.bestir.fact.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** What a profile field accepts, as data, so that this package needs to know nothing of YAML. */
public sealed interface FieldShape {

  /** Tells whether a value of the field's type is within its range. */
  default boolean admits(Object value) {
    return true;
  }

  /** A finite {@code Double}. */
  record Real(double min, double max) implements FieldShape {
    public Real {
      requireRange(min, max);
      min = Math.max(min, -Double.MAX_VALUE);
      max = Math.min(max, Double.MAX_VALUE);
    }

    @Override
    public boolean admits(Object value) {
      return value instanceof Double number && number >= min && number <= max;
    }
  }

  /** An {@code Integer}. */
  record Whole(int min, int max) implements FieldShape {
    public Whole {
      requireRange(min, max);
    }

    @Override
    public boolean admits(Object value) {
      return value instanceof Integer number && number >= min && number <= max;
    }
  }

  /** A number that is shown as an Integer when it is whole. */
  record WholeOrReal(Real bounds) implements FieldShape {
    @Override
    public boolean admits(Object value) {
      return bounds.admits(value);
    }
  }

  /** A {@code Boolean}. */
  record Flag() implements FieldShape {}

  /** A {@code String}. */
  record Text() implements FieldShape {}

  /** The name of an entry under a section of the data files, whose id is a {@code Long}. */
  record Reference(String section) implements FieldShape {}

  /** An unmodifiable {@code Map} from the ids of entries under a section to values. */
  record KeyedBy(String section, FieldDef<?> value) implements FieldShape {}

  /** One of an enum's constants. */
  record Choice(List<Enum<?>> constants) implements FieldShape {}

  /** A {@link FieldDef.Range} whose ends are both within the bounds. */
  record Span(Real bounds) implements FieldShape {
    @Override
    public boolean admits(Object value) {
      return value instanceof FieldDef.Range range
          && bounds.admits(range.low())
          && bounds.admits(range.high())
          && range.low() <= range.high();
    }
  }

  /** An unmodifiable {@code List}. */
  record ListOf(FieldDef<?> item) implements FieldShape {
    @Override
    public boolean admits(Object value) {
      return value instanceof List<?> items && items.stream().allMatch(item.shape::admits);
    }
  }

  /** Whatever a domain makes of a map of members. */
  record RecordOf(Function<Field.Values, ?> make, List<FieldDef<?>> members) implements FieldShape {
    public RecordOf {
      Set<String> seen = new HashSet<>();
      for (FieldDef<?> member : members) {
        if (!seen.add(Names.check("member", member.name()).toLowerCase(Locale.ROOT))) {
          throw new IllegalArgumentException("Two members are named '" + member.name() + "'");
        }
      }
    }
  }

  private static void requireRange(double min, double max) {
    if (Double.isNaN(min) || Double.isNaN(max) || min > max) {
      throw new IllegalArgumentException(
          "A field's range can't run from " + Raw.format(min) + " to " + Raw.format(max));
    }
  }
}
