package dev.bestir.fact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.RawFacts;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTest {
  private static final BoolKey FLAG = Key.ofBool("flag");
  private static final IntKey COUNT = Key.ofInt("count");
  private static final IntKey QUOTA = Key.ofInt("quota").initially(3);
  private static final RealKey LEVEL = Key.ofReal("level");
  private static final RealKey MARK = Key.ofReal("mark");
  private static final EnumKey<TimeUnit> UNIT = Key.ofEnum("unit", TimeUnit.class);

  private final Board board = Board.create();

  private List<Boolean> answers(Condition... conditions) {
    return Arrays.stream(conditions).map(board::holds).toList();
  }

  @Test
  void unknownSatisfiesNothingButIsUnknown() {
    assertThat(
            answers(
                FLAG.isFalse(),
                COUNT.isNot(1),
                COUNT.atMost(0),
                COUNT.isKnown(),
                COUNT.is(COUNT),
                QUOTA.isNot(COUNT),
                QUOTA.above(COUNT),
                LEVEL.below(0),
                UNIT.isNot(TimeUnit.DAYS),
                Condition.of("anything", facts -> true, COUNT)))
        .containsOnly(false);
    assertThat(answers(COUNT.isUnknown(), QUOTA.isUnknown())).containsExactly(true, false);
  }

  @Test
  void realsCompareAsDoublesDo() {
    double[] samples = {
      Double.NEGATIVE_INFINITY, -1e300, -1.5, -1, -Double.MIN_VALUE, -0.0, 0, 0.1, 2, 1e300
    };
    for (double a : samples) {
      for (double b : samples) {
        board.set(LEVEL, a);
        board.set(MARK, b);
        assertThat(answers(LEVEL.atLeast(b), LEVEL.atMost(b), LEVEL.above(b), LEVEL.below(b)))
            .as("%s against %s", a, b)
            .containsExactly(a >= b, a <= b, a > b, a < b)
            .isEqualTo(
                answers(
                    LEVEL.atLeast(MARK), LEVEL.atMost(MARK), LEVEL.above(MARK), LEVEL.below(MARK)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {-Integer.MAX_VALUE, 2, 3, 4})
  void intsCompareAsIntsDo(int n) {
    board.set(COUNT, n);

    assertThat(
            answers(
                COUNT.is(3),
                COUNT.isNot(3),
                COUNT.atLeast(3),
                COUNT.atMost(3),
                COUNT.above(3),
                COUNT.below(3)))
        .containsExactly(n == 3, n != 3, n >= 3, n <= 3, n > 3, n < 3);
  }

  @Test
  void andNeedsBothAndOrNeedsOne() {
    Condition yes = QUOTA.is(3);
    Condition no = FLAG.isTrue();

    assertThat(answers(yes.and(yes), yes.or(no), no.or(yes))).containsOnly(true);
    assertThat(answers(yes.and(no), no.and(yes), no.or(no))).containsOnly(false);
  }

  @Test
  void addingStopsAtTheEndOfTheRangeInsteadOfWrapping() {
    board.set(COUNT, Integer.MAX_VALUE);
    RawFacts facts = RawFacts.of(board);

    assertThat(((EffectDef) COUNT.plus(1)).result(facts)).isEqualTo(Integer.MAX_VALUE);
    assertThat(((EffectDef) QUOTA.minus(Integer.MIN_VALUE)).result(facts))
        .isEqualTo(Integer.MAX_VALUE);
    assertThat(((EffectDef) LEVEL.plus(1)).result(facts)).isEqualTo(Key.NONE);
    assertThat(((EffectDef) LEVEL.set(MARK)).result(facts)).isEqualTo(Key.NONE);
  }

  @Test
  void conditionsAndEffectsReadAsWords() {
    assertThat(COUNT.atLeast(QUOTA).or(UNIT.is(TimeUnit.DAYS).and(LEVEL.below(100))))
        .hasToString("(count >= quota or (unit is DAYS and level < 100))");
    assertThat(List.of(LEVEL.minus(0.5), COUNT.plus(2), COUNT.set(QUOTA), FLAG.forget()))
        .hasToString(
            "[level falls by 0.5, count rises by 2, count becomes quota, flag becomes unknown]");
  }
}
