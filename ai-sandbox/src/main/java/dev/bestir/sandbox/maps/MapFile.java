package dev.bestir.sandbox.maps;

import static java.util.Objects.requireNonNull;

import dev.bestir.sandbox.LineReader;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Reads a grid in the Moving AI {@code .map} format. A column is x and a row is z. {@code .},
 * {@code G} and {@code S} are open, {@code @}, {@code O} and {@code T} are solid, and {@code W}
 * (water) is a barrier.
 */
public final class MapFile {
  /** The most rows, and the most columns. */
  public static final int MAX_SIDE = 8192;

  private MapFile() {}

  /**
   * Returns the terrain in a file.
   *
   * @throws UnusableInputException if it can't be read, is malformed or is too large
   */
  public static FlatTerrain read(Path file) {
    return LineReader.parse(file, MapFile::parse);
  }

  private static FlatTerrain parse(LineReader lines) {
    FlatTerrain terrain = parseHeader(lines);
    for (int z = 0; z < terrain.sizeZ(); z++) {
      String row = lines.next();
      if (row == null) {
        throw lines.error("the file ends after " + z + " of its " + terrain.sizeZ() + " rows");
      }
      if (row.length() != terrain.sizeX()) {
        throw lines.error(
            "the row has " + row.length() + " cells, but the width is " + terrain.sizeX());
      }
      for (int x = 0; x < row.length(); x++) {
        int cell = cell(lines, row, x);
        if (cell != Terrain.OPEN) {
          terrain.set(x, z, cell);
        }
      }
    }
    if (lines.next() != null) {
      throw lines.error("there are more rows than the height of " + terrain.sizeZ());
    }
    return terrain;
  }

  private static FlatTerrain parseHeader(LineReader lines) {
    String type = lines.next();
    if (type == null || !type.matches("(?i)type\\s+octile")) {
      String found = type == null ? "nothing" : LineReader.quote(type);
      throw lines.error("a map starts with 'type octile', but this has " + found);
    }
    Map<String, Integer> sizes = new HashMap<>();
    while (sizes.size() < 2) {
      String line = Objects.requireNonNullElse(lines.next(), "");
      String[] tokens = line.split("\\s+", 2);
      String name = tokens[0].toLowerCase(Locale.ROOT);
      if (tokens.length != 2 || !name.matches("height|width") || sizes.containsKey(name)) {
        String missing = sizes.containsKey("height") ? "width" : "height";
        throw lines.error("expected '" + missing + " N', but found " + LineReader.quote(line));
      }
      sizes.put(name, lines.wholeNumber("the " + name, tokens[1], 1, MAX_SIDE));
    }
    String last = Objects.requireNonNullElse(lines.next(), "");
    if (!last.equalsIgnoreCase("map")) {
      throw lines.error("expected 'map' before the rows, but found " + LineReader.quote(last));
    }
    return new FlatTerrain(requireNonNull(sizes.get("width")), requireNonNull(sizes.get("height")));
  }

  private static int cell(LineReader lines, String row, int x) {
    return switch (row.charAt(x)) {
      case '.', 'G', 'S' -> Terrain.OPEN;
      case '@', 'O', 'T' -> Terrain.SOLID;
      case 'W' -> Terrain.BARRIER;
      default ->
          throw lines.error(
              "column %d has %s, but a cell is one of . G S @ O T W"
                  .formatted(x + 1, LineReader.quote(row.substring(x, x + 1))));
    };
  }
}
