package dev.bestir.profile.internal;

import static dev.bestir.profile.internal.Marsh.BOAR;
import static dev.bestir.profile.internal.Marsh.problems;
import static dev.bestir.profile.internal.Marsh.valid;
import static dev.bestir.profile.internal.Marsh.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.profile.Profiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsPeopleWriteTest {
  @TempDir Path folder;

  static Stream<String> sameAsClean() {
    return Stream.of(
        BOAR.replace("\n", "\r\n"),
        BOAR.replace("\n", "\r"),
        "# A boar\n---\n" + BOAR + "...\n",
        "---\n" + BOAR + "---\n",
        BOAR.replace("\n", "  \n\n# note\n"),
        BOAR.indent(2),
        BOAR.replace("12", "\"12\"").replace("1.5", "'1.5'"),
        BOAR.replace("12", "12.0").replace("55", "+5.5e1"),
        BOAR.replace("12", "012"),
        BOAR.replace("12", "12\u00A0"),
        BOAR.replace(": ", ":\t"),
        BOAR.replace("diurnal ", "DIURNAL ").replace("reduced", "Reduced"),
        BOAR.replace("KillAttacker", "killattacker").replace("aggression", "Aggression"),
        BOAR.replace("{ name: Sleep }", "creatures:Sleep"),
        BOAR.replace("sight_radius: 6, ", "") + "perception.sight_radius: 6",
        "x-t: &t { id: tusk, range: 9 }\n" + BOAR.replace("id: tusk", "<<: *t"),
        BOAR.replace("melee_range: 1", "melee_range: &r 1").replace(" range: 1", " range: *r"));
  }

  @ParameterizedTest
  @MethodSource
  void sameAsClean(String text) {
    assertThat(text).isNotEqualTo(BOAR);
    assertThat(valid(text).resolved()).isEqualTo(valid(BOAR).resolved());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void unicodeIsReadWithOrWithoutAMark(String charset) throws IOException {
    String text = BOAR.replace("critters", "bêtes 🐗");
    for (String mark : List.of("", "\uFEFF")) {
      Profile boar = valid(loadBytes(mark + text, Charset.forName(charset))).get(0);

      assertThat(value(boar, Marsh.FACTION)).isEqualTo("bêtes 🐗");
    }
  }

  @Test
  void anotherEncodingIsRefusedOnlyWhereItMatters() throws IOException {
    Charset latin = StandardCharsets.ISO_8859_1;

    assertThat(valid(loadBytes("# bête\n" + BOAR, latin))).hasSize(1);
    assertThat(problems(loadBytes(BOAR.replace("critters", "bête"), latin)))
        .singleElement()
        .asString()
        .contains(":2: ", "save the file as UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "de-DE", "ar-SA"})
  void theDefaultLocaleChangesNothing(String tag) {
    String shouted = BOAR.replace("diurnal", "DIURNAL").replace("identifier", "IDENTIFIER");
    String broken = BOAR.replace("range: 1,", "range: 100.5,");
    List<Object> expected = List.of(valid(BOAR).resolved(), problems(broken));
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(List.of(valid(shouted).resolved(), problems(broken))).isEqualTo(expected);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void theFieldDecidesWhatAWordMeans() {
    Profile boar = valid(BOAR.replace("critters", "no") + "throttleable: Yes");

    assertThat(value(boar, Marsh.FACTION)).isEqualTo("no");
    assertThat(value(boar, Marsh.THROTTLEABLE)).isEqualTo(true);
    assertThat(value(valid(BOAR + "throttleable: no"), Marsh.THROTTLEABLE)).isEqualTo(false);
    assertThat(value(valid(BOAR.replace("critters", "1.10")), Marsh.FACTION)).isEqualTo("1.10");
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        Arguments.of("perception:\n\tsight_radius: 1", 4, "indented with a tab"),
        Arguments.of("aggression: 1,5", 3, "write decimals with a point"),
        Arguments.of("perception: { sight_radius: 1,5 }", 3, "write decimals with a point"),
        Arguments.of("aggression: 1\nAggression: 2", 4, "duplicate key 'Aggression'"),
        Arguments.of("perception: {sight_radius: 1}\nperception.sight_radius: 2", 4, "duplicate"),
        Arguments.of("aggression: .nan", 3, "must be a number"),
        Arguments.of("aggression: 1e999", 3, "must be a finite number"),
        Arguments.of("aggression: 50%", 3, "must be a number"),
        Arguments.of("aggression:", 3, "must be a number, not empty"),
        Arguments.of("wander_radius: 99999999999", 3, "from 0 to 1000"),
        Arguments.of("aggression 5\nfaction: x", 3, "':'"),
        Arguments.of("faction: x\n  aggression: 5", 4, "check the indentation"),
        Arguments.of("perception: {sight_radius:6}", 3, "put a space after the colon"),
        Arguments.of("perception: 6", 3, "must be a map of fields"),
        Arguments.of("actions: attack", 3, "must be a list"),
        Arguments.of("actions: [{ cost_factor: 2 }]", 3, "each action needs a name"),
        Arguments.of("boldness: [1, 0]", 3, "runs backwards"),
        Arguments.of("faction: “x”", 3, "curly quote"),
        Arguments.of("faction: !!java.io.File x", 3, "the tag"),
        Arguments.of("faction: \"\\Ufac0001F\"", 3, "not valid YAML"),
        Arguments.of("faction:\u00A0x\naggression: 5", 3, "no-break space"),
        Arguments.of("perception:\n  sight_radius:\u00A01\n  x: 2", 4, "no-break space"),
        Arguments.of("```", 3, "Markdown fence"),
        Arguments.of("faction: *x", 3, "no anchor"),
        Arguments.of("x-a: &a [*a]", 3, "inside its own anchor"),
        Arguments.of("faction: \0", 3, "U+0000"),
        Arguments.of("<<<<<<< HEAD\nfaction: x", 3, "merge conflict"),
        Arguments.of("---\nidentifier: b", 4, "a second profile"));
  }

  @ParameterizedTest
  @MethodSource
  void refused(String lines, int line, String cause) {
    ProfileLoader.Result result = Marsh.load("identifier: a\ngoals: [ReturnHome]\n" + lines);

    assertThat(problems(result))
        .singleElement()
        .asString()
        .startsWith("a.yaml:" + line + ": ")
        .contains(cause);
    assertThat(result.profiles()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\n\n", "# later\n", "---\n"})
  void anEmptyFileIsAFault(String text) {
    assertThat(problems(text)).singleElement().asString().startsWith("a.yaml:1: the file is empty");
  }

  @Test
  void quotedTextIsShortAndInert() {
    String yaml = "identifier: a\n\"\\e[2J\\n\\u202E" + "k".repeat(500) + "\": 1";

    assertThat(problems(Marsh.load(Profiles.ofText("a\nb", yaml))))
        .singleElement()
        .asString()
        .startsWith("a<U+000A>b:2: unknown field '<U+001B>[2J<U+000A><U+202E>kkk")
        .hasSizeLessThan(100);
  }

  private ProfileLoader.Result loadBytes(String text, Charset charset) throws IOException {
    return Marsh.load(Profiles.at(Files.write(folder.resolve("a.yml"), text.getBytes(charset))));
  }
}
