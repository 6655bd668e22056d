package dev.bestir.profile.internal;

import static dev.bestir.profile.internal.Marsh.load;
import static dev.bestir.profile.internal.Marsh.problems;
import static dev.bestir.profile.internal.Marsh.valid;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final String HEAD = "identifier: a\n";

  @Test
  void aFileMayHoldOneMegabyte() {
    String full = HEAD + "#".repeat((1 << 20) - HEAD.length());

    assertThat(valid(full).identifier()).isEqualTo("a");
    assertThat(problems(full + "#"))
        .containsExactly("a.yaml: the file is larger than the limit of 1 MB");
  }

  @Test
  void allFilesMayHold32Megabytes() {
    List<String> problems = problems(copies(40, i -> "\0".repeat(1 << 20)));

    assertThat(problems).hasSize(33).filteredOn(p -> p.contains("32 MB in all")).hasSize(1);
  }

  @Test
  void depthIsLimitedHoweverItIsReached() {
    assertThat(problems(HEAD + "x-a: " + nested(32, ""))).isEmpty();
    for (String deep :
        List.of(
            "x-a: " + nested(33, ""),
            "x-a: " + "[".repeat(500_000),
            "x-a:\n" + "- ".repeat(200_000),
            "a.".repeat(40) + "a: 1",
            "x-a: &a " + nested(20, "") + "\nx-b: " + nested(20, "*a"))) {
      assertThat(problems(HEAD + deep)).singleElement().asString().contains("the limit of 32");
    }
  }

  @Test
  void aliasesCountAsWhatTheyExpandTo() {
    String longText = "x-a: &a " + "k".repeat(100_000) + "\nx-b: [" + "*a,".repeat(200) + "]";

    for (String text : List.of(tenfoldAliases(9), longText)) {
      assertThat(problems(HEAD + text)).singleElement().asString().contains("100,000 values");
    }
  }

  @Test
  void valuesAreLimitedInAllWhetherWrittenOrInherited() {
    String[] written = copies(200, i -> "identifier: p" + i + "\n" + tenfoldAliases(4));
    String[] inherited =
        copies(200, i -> i == 0 ? written[0] : "identifier: p" + i + "\nextends: p0");

    assertThat(valid(load(Arrays.copyOf(inherited, 50)))).hasSize(50);
    for (String[] texts : List.of(written, inherited)) {
      assertThat(problems(texts)).singleElement().asString().contains("2,000,000 values");
      assertThat(load(texts).profiles()).isEmpty();
    }
  }

  @Test
  void aProfileMayHave32Ancestors() {
    ProfileLoader.Result result =
        load(copies(34, i -> "identifier: p" + i + (i == 0 ? "" : "\nextends: p" + (i - 1))));

    assertThat(result.profiles()).hasSize(33);
    assertThat(problems(result)).singleElement().asString().contains("32 ancestors");
  }

  @Test
  void faultsPastAHundredAreSummedUp() {
    List<String> problems = problems(HEAD + String.join("\n", copies(5000, i -> "k" + i + ": 1")));

    assertThat(problems).hasSize(101).last().asString().contains("the rest are not shown");
  }

  private static String nested(int depth, String inner) {
    return "[".repeat(depth) + inner + "]".repeat(depth);
  }

  private static String tenfoldAliases(int levels) {
    StringBuilder text = new StringBuilder("x-0: &a0 k\n");
    for (int i = 1; i <= levels; i++) {
      text.append("x-" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(10) + "]\n");
    }
    return text.toString();
  }

  private static String[] copies(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).toArray(String[]::new);
  }
}
