package dev.bestir.sandbox.maps;

import dev.bestir.sandbox.LineReader;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the trips in a Moving AI {@code .scen} file. Tabs or spaces separate its fields. */
public final class ScenarioFile {
  /** The most trips in a file. */
  public static final int MAX_TRIPS = 1_000_000;

  private static final int FIELDS = 9;
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern LENGTH = Pattern.compile("-?\\d+(?:\\.(\\d*))?(?:[eE]([-+]?\\d+))?");

  private ScenarioFile() {}

  /**
   * Returns the trips in a file, in its order.
   *
   * @throws UnusableInputException if it can't be read, is malformed or too long, or was made for a
   *     map of another size
   */
  public static List<ScenarioTrip> read(Path file, FlatTerrain map) {
    return LineReader.parse(file, lines -> parse(lines, map));
  }

  private static List<ScenarioTrip> parse(LineReader lines, FlatTerrain map) {
    String version = lines.next();
    if (version == null || !version.matches("(?i)version\\s+1(\\.0)?")) {
      String found = version == null ? "nothing" : LineReader.quote(version);
      throw lines.error("a scenario file starts with 'version 1', but this has " + found);
    }
    List<ScenarioTrip> trips = new ArrayList<>();
    for (String row = lines.next(); row != null; row = lines.next()) {
      if (trips.size() == MAX_TRIPS) {
        throw lines.error("there are more than " + MAX_TRIPS + " trips");
      }
      trips.add(trip(lines, row, map));
    }
    return List.copyOf(trips);
  }

  private static ScenarioTrip trip(LineReader lines, String row, FlatTerrain map) {
    String[] fields = row.split("\t", -1);
    // Only tabs let the map's name hold a space.
    fields = fields.length == FIELDS ? fields : SPACE.split(row, -1);
    if (fields.length != FIELDS) {
      throw lines.error(
          "expected 9 fields between tabs (bucket, map, width, height, start x, start y, goal x,"
              + " goal y, length), but found "
              + fields.length);
    }
    int width = lines.wholeNumber("the map's width", fields[2].strip(), 1, MapFile.MAX_SIDE);
    int height = lines.wholeNumber("the map's height", fields[3].strip(), 1, MapFile.MAX_SIDE);
    if (width != map.sizeX() || height != map.sizeZ()) {
      throw lines.error(
          "the trip is for a map of %d x %d, but the map is %d x %d"
              .formatted(width, height, map.sizeX(), map.sizeZ()));
    }
    long start = cell(lines, "start", fields[4], fields[5], map);
    long goal = cell(lines, "goal", fields[6], fields[7], map);
    String length = fields[8].strip();
    Matcher digits = LENGTH.matcher(length);
    if (!digits.matches()) {
      throw lines.error(
          "the length is " + LineReader.quote(length) + ", but must be a number like 3.5");
    }
    return new ScenarioTrip(
        lines.number(), start, goal, Double.parseDouble(length), rounding(digits));
  }

  /** Half of the last decimal. A whole number is exact, as files write 4.00000 as 4. */
  private static double rounding(Matcher length) {
    double decimals = length.group(1) == null ? 0 : length.group(1).length();
    decimals -= length.group(2) == null ? 0 : Double.parseDouble(length.group(2));
    return decimals > 0 ? 0.5 * Math.pow(10, -decimals) : 0;
  }

  private static long cell(
      LineReader lines, String name, String column, String row, FlatTerrain map) {
    int x = lines.wholeNumber(name + " x", column.strip(), 0, map.sizeX() - 1);
    int z = lines.wholeNumber(name + " y", row.strip(), 0, map.sizeZ() - 1);
    return Cells.of(x, 0, z);
  }
}
