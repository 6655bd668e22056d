package dev.bestir.fact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BoardTest {
  private static final BoolKey FLAG = Key.ofBool("flag");
  private static final IntKey COUNT = Key.ofInt("count").between(0, 9);
  private static final RealKey LEVEL = Key.ofReal("level").between(-1, 1);
  private static final EnumKey<TimeUnit> UNIT = Key.ofEnum("unit", TimeUnit.class);
  private static final EntityKey FOE = Key.ofEntity("foe");
  private static final PlaceKey HOME = Key.ofPlace("home");

  private final Board board = Board.create();

  @Test
  void readsBackEachType() {
    board.set(FLAG, true);
    board.set(COUNT, 4);
    board.set(LEVEL, -0.25);
    board.set(UNIT, TimeUnit.DAYS);
    board.set(FOE, Long.MAX_VALUE);
    board.set(HOME, -1);

    assertThat(board.get(FLAG)).isTrue();
    assertThat(board.get(COUNT)).isEqualTo(4);
    assertThat(board.get(LEVEL)).isEqualTo(-0.25);
    assertThat(board.get(UNIT)).isEqualTo(TimeUnit.DAYS);
    assertThat(board.get(FOE)).isEqualTo(Long.MAX_VALUE);
    assertThat(board.get(HOME)).isEqualTo(-1);
  }

  @Test
  void unknownIsNotZeroOrFalse() {
    assertThat(board.knows(FLAG)).isFalse();
    assertThat(board.is(FLAG)).isFalse();
    assertThat(board.get(FOE)).isEqualTo(Key.NONE);
    assertThat(board.get(HOME)).isEqualTo(Key.NONE);
    assertThatThrownBy(() -> board.get(FLAG)).hasMessageContaining("'flag' is unknown");
    assertThatThrownBy(() -> board.get(COUNT)).hasMessageContaining("'count' is unknown");
    assertThatThrownBy(() -> board.get(LEVEL)).hasMessageContaining("'level' is unknown");
    assertThatThrownBy(() -> board.get(UNIT)).hasMessageContaining("'unit' is unknown");
  }

  @Test
  void forgettingOverridesTheInitialValue() {
    IntKey lives = Key.ofInt("lives").initially(3);
    assertThat(board.get(lives)).isEqualTo(3);
    board.set(FOE, 0);

    board.forget(lives);
    board.set(FOE, Key.NONE);

    assertThat(board.knows(lives)).isFalse();
    assertThat(board.knows(FOE)).isFalse();
  }

  @Test
  void writesAreClamped() {
    board.set(COUNT, Integer.MIN_VALUE);
    board.set(LEVEL, Double.POSITIVE_INFINITY);

    assertThat(board.get(COUNT)).isZero();
    assertThat(board.get(LEVEL)).isEqualTo(1);
  }

  @Test
  void theVersionMovesOnlyOnARealChange() {
    board.set(COUNT, 9);
    board.set(LEVEL, 0.0);
    int version = board.version();

    board.set(COUNT, 12);
    board.set(LEVEL, -0.0);
    board.forget(FLAG);
    assertThat(board.version()).isEqualTo(version);

    board.set(FLAG, false);
    assertThat(board.version()).isNotEqualTo(version);
  }

  @Test
  void keysWithOneNameAreDifferentKeys() {
    board.set(FLAG, true);

    assertThat(board.knows(Key.ofBool("flag"))).isFalse();
    assertThat(board.knows(FLAG.urgent())).isFalse();
  }

  @Test
  void nonsenseIsRefusedByName() {
    assertThatThrownBy(() -> board.set(LEVEL, Double.NaN)).hasMessageContaining("'level'");
    assertThatThrownBy(() -> LEVEL.plus(Double.POSITIVE_INFINITY)).hasMessageContaining("'level'");
    assertThatThrownBy(() -> COUNT.initially(10)).hasMessageContaining("'count'");
    assertThatThrownBy(() -> COUNT.between(2, 1)).hasMessageContaining("'count'");
    assertThatThrownBy(() -> FLAG.expiresAfter(Duration.ZERO)).hasMessageContaining("'flag'");
    assertThatThrownBy(() -> Key.ofBool("two words")).hasMessageContaining("'two words'");
    assertThatThrownBy(() -> Group.of("")).isInstanceOf(IllegalArgumentException.class);
  }
}
