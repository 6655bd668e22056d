package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandTest {
  private static final String MAP = "type octile\nheight 3\nwidth 5\nmap\n...T.\n.@.T.\n...W.\n";
  private static final String TRIPS =
      """
      version 1
      0\tmy maps/a.map\t5\t3\t0\t0\t2\t2\t4
      0 a.map 5 3 0 0 4 0 0
      0\ta.map\t5\t3\t1\t1\t0\t0\t0
      0\ta.map\t5\t3\t4\t1\t4\t1\t0
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"den312d", "lak303d", "brc202d"})
  void everyLengthMatchesThePublishedOptimum(String name) throws IOException {
    Path map = OutsideData.at("maps/" + name + ".map");
    Path trips = OutsideData.at("maps/" + name + ".map.scen");

    JsonNode routes = routes(Invocation.of("route", map, "--scenarios", trips, "--json"));

    List<String> rows = Files.readAllLines(trips).stream().skip(1).toList();
    assertThat(routes).hasSize(300).hasSameSizeAs(rows);
    for (int i = 0; i < rows.size(); i++) {
      double optimum = Double.parseDouble(rows.get(i).split("\t", -1)[8]);
      assertThat(routes.get(i).get("length").asDouble()).isCloseTo(optimum, within(1e-5 * optimum));
    }
  }

  @Test
  void aTripWithNoRouteHasANullLengthAndAReason() throws IOException {
    JsonNode routes = routes(route(MAP, TRIPS, "--json"));

    assertThat(routes.findValues("length"))
        .map(JsonNode::toString)
        .containsExactly("4.0", "null", "null", "0.0");
    assertThat(routes.findValuesAsText("outcome"))
        .containsExactly("found", "unreachable", "start_blocked", "found");
  }

  @Test
  void theTableEndsWithACount() throws IOException {
    assertThat(route(MAP, TRIPS.replace("\t4\n", "\t3.5\n")).out())
        .contains("4.000", "3.500", "unreachable")
        .contains("Trips: 4. With a route: 2. Of the stated length: 1.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void filesSavedOnWindowsReadTheSame(String encoding) throws IOException {
    String plain = route(MAP, TRIPS).out();
    for (Path file : List.of(folder.resolve("a.map"), folder.resolve("a.scen"))) {
      String text = "\uFEFF" + Files.readString(file).replace("\n", " \r\n") + "\r\n";
      Files.write(file, text.getBytes(encoding));
    }

    assertThat(run().out()).isEqualTo(plain).isNotEmpty();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        badMap("", "a.map:1: a map starts with 'type octile', but this has nothing"),
        badMap(TRIPS, "a.map:1: a map starts with 'type octile', but this has 'version 1'"),
        badMap(MAP.replace("height 3", "height 2000000000"), "a.map:2: the height is '2000000000'"),
        badMap(MAP.replace("width 5", "width -5"), "a.map:3: the width is '-5', but must be"),
        badMap(MAP.replace("width 5", "height 5"), "a.map:3: expected 'width N'"),
        badMap(MAP.replace("map\n", ""), "a.map:4: expected 'map' before the rows"),
        badMap(MAP.replace(".@.T.", ".@.T"), "a.map:6: the row has 4 cells, but the width is 5"),
        badMap(MAP.replace('@', '\033'), "a.map:6: column 2 has '?'"),
        badMap(MAP.replace("height 3", "height 4"), "a.map:8: the file ends after 3 of its 4 rows"),
        badMap(MAP + ".....\n", "a.map:8: there are more rows than the height of 3"),
        badMap("x".repeat(30_000), "a.map:1: the line is longer than 20000"),
        badMap("\n".repeat(30_000), "a.map:10001: more than 10000 lines are blank"),
        badTrips(MAP, "a.scen:1: a scenario file starts with 'version 1'"),
        badTrips(TRIPS + "0 a.map 5 3 0 0 1\n", "a.scen:6: expected 9 fields"),
        badTrips(TRIPS + "0 a.map 3 5 0 0 1 0 1\n", "a.scen:6: the trip is for a map of 3 x 5"),
        badTrips(TRIPS + "0 a.map 5 3 0 0 1 3 1\n", "a.scen:6: goal y is '3', but must be"),
        badTrips(TRIPS + "0 a.map 5 3 0 0 1 0 1,5\n", "a.scen:6: the length is '1,5'"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("faults")
  void aFaultIsNamedWithItsFileAndLine(String map, String trips, String message)
      throws IOException {
    Invocation run = route(map, trips, "--json");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  @Test
  void aMissingFileOrAFolderIsNamed() {
    assertThat(run().err()).contains("a.map: there is no such file");
    assertThat(Invocation.of("route", folder, "--scenarios", folder).err())
        .contains(folder.toString())
        .doesNotContain("Exception");
  }

  private static Arguments badMap(String map, String message) {
    return Arguments.of(map, TRIPS, message);
  }

  private static Arguments badTrips(String trips, String message) {
    return Arguments.of(MAP, trips, message);
  }

  private Invocation route(String map, String trips, String... options) throws IOException {
    Files.writeString(folder.resolve("a.map"), map);
    Files.writeString(folder.resolve("a.scen"), trips);
    return run(options);
  }

  private Invocation run(String... options) {
    Stream<Object> words =
        Stream.of("route", folder.resolve("a.map"), "--scenarios", folder.resolve("a.scen"));
    return Invocation.of(Stream.concat(words, Stream.of(options)).toArray());
  }

  private static JsonNode routes(Invocation run) throws IOException {
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out()).get("routes");
  }

  /** The trip is one diagonal step and one straight, 2.414214 in all. */
  @ParameterizedTest
  @CsvSource({
    "2.41, 1", "2.414, 1", "2.41421, 1", "2.41421356, 1", "2.4, 1", "24.1e-1, 1",
    "2.42, 0", "2.40, 0", "2.410, 0", "2.41000, 0", "2, 0", "1e99999999999, 0"
  })
  void aLengthMatchesToTheDigitsThatTheFileGives(String stated, int matches) throws IOException {
    String map = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";

    assertThat(route(map, "version 1.0\n0 a.map 3 2 0 0 2 1 " + stated).out())
        .contains("Of the stated length: " + matches + ".");
  }
}
