package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import java.time.DayOfWeek;
import org.junit.jupiter.api.Test;

class PostedFactsTest {
  private static final BoolKey WET = Key.ofBool("wet");
  private static final IntKey COINS = Key.ofInt("coins").between(0, 10);
  private static final RealKey HEAT = Key.ofReal("heat").between(0, 1);
  private static final EnumKey<DayOfWeek> PAYDAY = Key.ofEnum("payday", DayOfWeek.class);
  private static final PlaceKey POST = Key.ofPlace("post");

  private final Rig rig = Rig.strict();
  private final Facts facts =
      rig.start("", "", words -> words.hostWrites(WET, COINS, HEAT, PAYDAY, POST)).facts();
  private final Inbox inbox = rig.engine().inbox();

  @Test
  void everyTypeArrivesWithinItsRange() {
    inbox.postFact(1, WET, true);
    inbox.postFact(1, COINS, 99);
    inbox.postFact(1, HEAT, 1.5);
    inbox.postFact(1, PAYDAY, DayOfWeek.FRIDAY);
    inbox.postFact(1, POST, 77);
    rig.engine().drain();

    assertThat(facts.get(WET)).isTrue();
    assertThat(facts.get(COINS)).isEqualTo(10);
    assertThat(facts.get(HEAT)).isEqualTo(1);
    assertThat(facts.get(PAYDAY)).isEqualTo(DayOfWeek.FRIDAY);
    assertThat(facts.get(POST)).isEqualTo(77);
    assertThatIllegalArgumentException().isThrownBy(() -> inbox.postFact(1, HEAT, Double.NaN));
  }

  @Test
  void aNumberIsNotTakenForAnEntityThatIsGone() {
    Inbox narrow = inbox.reserve(1);
    narrow.postFact(1, COINS, 3);
    rig.engine().gone(5);

    assertThat(narrow.postFact(1, COINS, 5)).isTrue();

    rig.engine().drain();

    assertThat(facts.get(COINS)).isEqualTo(5);
  }
}
