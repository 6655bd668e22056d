package dev.bestir.towntalk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelledLinesTest {
  private static List<LabelledLines.Result> score(String file) throws IOException {
    List<LabelledLines.Result> results =
        LabelledLines.read(file).parallelStream()
            .map(line -> LabelledLines.score(line, LabelledLines.setUp(settings -> {})))
            .toList();
    System.out.println(file + ": " + LabelledLines.summary(results));
    return results;
  }

  @Test
  void theRulesReadThePracticeLines() throws IOException {
    assertThat(score("practice-lines.txt"))
        .hasSize(133)
        .filteredOn(result -> !result.isRight())
        .isEmpty();
  }

  /** It counts the lines that are still missed, and none of those may set the resident off. */
  @Test
  void theRulesReadNearlyAllOfTheFurtherPracticeLinesAndDoNothingUnasked() throws IOException {
    List<LabelledLines.Result> results = score("more-practice-lines.txt");

    assertThat(results.size()).isEqualTo(1200);
    assertThat(results.subList(0, 750))
        .filteredOn(result -> !result.isRight())
        .hasSizeLessThanOrEqualTo(10);
    assertThat(results).filteredOn(result -> !result.isRight()).hasSizeLessThanOrEqualTo(26);
    assertThat(results).filteredOn(LabelledLines.Result::isUnasked).isEmpty();
  }

  @Test
  void theRulesAreNotMisledByAWordInAnotherSense() throws IOException {
    assertThat(score("misleading-lines.txt"))
        .hasSize(240)
        .filteredOn(result -> !result.isRight() || result.isUnasked())
        .isEmpty();
  }

  /** It names no line when it fails, so that the rules aren't fitted to these. */
  @Test
  void theRulesReadFourInFiveOfTheHeldOutLinesAndDoNothingUnasked() throws IOException {
    List<LabelledLines.Result> results = score("held-out-lines.txt");
    assertThat(results.size()).isEqualTo(67);
    assertThat(results.stream().filter(LabelledLines.Result::isRight).count())
        .isGreaterThanOrEqualTo(54);
    assertThat(results.stream().filter(LabelledLines.Result::isUnasked).count()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"blind-lines.txt, 73, 1", "more-blind-lines.txt, 130, 3"})
  void theRulesReadMostLinesOfAnAuthorWhoNeverSawThem(String file, long right, long unasked)
      throws IOException {
    List<LabelledLines.Result> results = score(file);

    assertThat(results.stream().filter(LabelledLines.Result::isRight).count())
        .isGreaterThanOrEqualTo(right);
    assertThat(results.stream().filter(LabelledLines.Result::isUnasked).count())
        .isLessThanOrEqualTo(unasked);
  }
}
