package dev.bestir.townsfolk.town.internal.data;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.world.Places;
import java.util.List;

/** One of a town's {@code sites}, or a grid of them. */
public record SiteSpec(
    long place,
    String name,
    List<Double> at,
    List<Double> door,
    int columns,
    int rows,
    double spacing) {
  private static final Field<Long> PLACE =
      PlaceSpec.DATA.reference("place").describedAs("The name of its kind of place.");
  private static final Field<String> NAME =
      Field.ofText("name").orElse("").describedAs("Replaces the place's name.");
  private static final Field<List<Double>> AT =
      Field.ofList("at", Field.ofReal("cells", -10_000, 10_000))
          .describedAs("Its position from the town's origin, as [x, z] or [x, y, z].");
  private static final Field<List<Double>> DOOR =
      Field.ofList("door", Field.ofReal("cells", -10_000, 10_000))
          .orElse(List.of())
          .describedAs("The spot outside its door, as [x, z] from the site.");
  private static final Field<Integer> COLUMNS =
      Field.ofInt("columns", 1, 100).orElse(1).describedAs("The columns in a grid of such sites.");
  private static final Field<Integer> ROWS =
      Field.ofInt("rows", 1, 100).orElse(1).describedAs("The rows in a grid of such sites.");
  private static final Field<Double> SPACING =
      Field.ofReal("spacing", 1, 100)
          .orElse(3.0)
          .describedAs("The cells between the sites of a grid.");

  static final Field<SiteSpec> FIELD =
      Field.ofRecord("site", SiteSpec::read, PLACE, NAME, AT, DOOR, COLUMNS, ROWS, SPACING);

  public int count() {
    return columns * rows;
  }

  /** Returns the place of one site of the grid, in the middle of its cell. */
  public long placeOf(long origin, int index) {
    int row = index / columns;
    return Places.of(
        Math.floor(Places.x(origin) + at.get(0) + index % columns * spacing) + 0.5,
        Places.y(origin) + (at.size() == 3 ? at.get(1) : 0),
        Math.floor(Places.z(origin) + at.get(at.size() - 1) + row * spacing) + 0.5);
  }

  public long doorOf(long site) {
    return door.isEmpty()
        ? Key.NONE
        : Places.of(Places.x(site) + door.get(0), Places.y(site), Places.z(site) + door.get(1));
  }

  private static SiteSpec read(Field.Values values) {
    if (values.get(PLACE) == 0) {
      throw new IllegalArgumentException("the required field 'place' is missing");
    }
    if (values.get(AT).size() < 2 || values.get(AT).size() > 3) {
      throw new IllegalArgumentException("'at' is [x, z] or [x, y, z]");
    }
    if (!values.get(DOOR).isEmpty() && values.get(DOOR).size() != 2) {
      throw new IllegalArgumentException("'door' is [x, z], counted from the site");
    }
    if (values.get(NAME).length() > 90) {
      throw new IllegalArgumentException("a site's name has at most 90 characters");
    }
    return new SiteSpec(
        values.get(PLACE),
        values.get(NAME),
        values.get(AT),
        values.get(DOOR),
        values.get(COLUMNS),
        values.get(ROWS),
        values.get(SPACING));
  }
}
