package dev.bestir.sandbox.planning;

import dev.bestir.sandbox.LineReader;
import dev.bestir.sandbox.UnusableInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The rows of a tab-separated file, whose header names its columns. Each row has its own name. */
final class TsvRows {
  private static final int MOST_ROWS = 10_000;

  private final LineReader lines;
  private final List<String> header;
  private List<String> fields = List.of();

  private TsvRows(LineReader lines, List<String> header) {
    this.lines = lines;
    this.header = header;
  }

  /** Makes a value of each row. The columns may come in any order, and others are ignored. */
  static <T> List<T> read(Path file, List<String> columns, Function<TsvRows, T> parser) {
    return LineReader.parse(file, lines -> new TsvRows(lines, header(lines, columns)).all(parser));
  }

  private static List<String> header(LineReader lines, List<String> columns) {
    String line = lines.nextAsWritten();
    List<String> names = line == null ? List.of() : split(line.toLowerCase(Locale.ROOT));
    for (String column : columns) {
      if (!names.contains(column)) {
        throw lines.error(
            "the header has no column '%s'. It must name %s, with tabs between them"
                .formatted(column, String.join(", ", columns)));
      }
      if (names.indexOf(column) != names.lastIndexOf(column)) {
        throw lines.error("the header has two columns named '" + column + "'");
      }
    }
    return names;
  }

  /** A spreadsheet puts quotes round a field that has a comma. */
  private static List<String> split(String line) {
    return Arrays.stream(line.stripTrailing().split("\t", -1))
        .map(field -> field.strip().replaceFirst("^\"(.*)\"$", "$1").strip())
        .toList();
  }

  private <T> List<T> all(Function<TsvRows, T> parser) {
    List<T> values = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String line = lines.nextAsWritten(); line != null; line = lines.nextAsWritten()) {
      fields = split(line);
      if (values.size() == MOST_ROWS) {
        throw error("a file may have at most " + MOST_ROWS + " rows");
      }
      if (fields.size() > header.size()) {
        throw error(
            "the row has %s fields, and the header %s".formatted(fields.size(), header.size()));
      }
      if (!names.add(text("name"))) {
        throw error("there are two rows named " + LineReader.quote(text("name")));
      }
      values.add(parser.apply(this));
    }
    if (values.isEmpty()) {
      throw error("there are no rows below the header");
    }
    return List.copyOf(values);
  }

  boolean has(String column) {
    int index = header.indexOf(column);
    return index >= 0 && index < fields.size() && !fields.get(index).isEmpty();
  }

  String text(String column) {
    if (!has(column)) {
      throw error(
          "the row has no '" + column + "'. Fields have tabs between them, and - is no goods");
    }
    return fields.get(header.indexOf(column));
  }

  double cost(String column) {
    String text = text(column);
    if (!text.matches("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?")
        || Double.parseDouble(text) > TaskReader.MOST_COST) {
      throw error(
          "'%s' is %s, but must be a number from 0 to 10^12, such as 2.5"
              .formatted(column, LineReader.quote(text)));
    }
    return Double.parseDouble(text);
  }

  Map<String, Integer> goods(String column) {
    return GoodsList.parse(text(column), cause -> error("in '" + column + "', " + cause));
  }

  UnusableInputException error(String cause) {
    return lines.error(cause);
  }
}
