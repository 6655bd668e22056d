package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.internal.BootReachability;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReachabilityTest {
  private static final BoolKey KEY = Key.ofBool("key").initially(false);
  private static final BoolKey OPEN = Key.ofBool("open").initially(false);
  private static final IntKey COINS = Key.ofInt("coins");

  private final List<Operator> operators = new ArrayList<>();
  private final Set<Key<?>> external = new HashSet<>();

  private List<String> faults(Condition goal) {
    return BootReachability.neverReachable(operators, List.of(goal), external::contains);
  }

  @Test
  void aFactThatNothingSuppliesIsNamedUntilSomethingDoes() {
    operators.add(Operator.builder("unlock").requires(KEY.isTrue()).effect(OPEN.set(true)).build());

    assertThat(faults(OPEN.isTrue()))
        .singleElement()
        .asString()
        .contains("'key is true'", "key starts as false", "unlock needs");
    external.add(KEY);
    assertThat(faults(OPEN.isTrue())).isEmpty();
  }

  @Test
  void aTemplateIsTakenToHaveCandidates() {
    operators.add(
        Operator.builder("bribe")
            .parameters(null, COINS)
            .requires(COINS.above(3))
            .effect(OPEN.set(true))
            .build());

    assertThat(faults(OPEN.isTrue())).isEmpty();
  }

  @Test
  void evenAnExternalKeyStaysInItsRange() {
    RealKey hunger = Key.ofReal("hunger").between(0, 100);
    external.add(hunger);

    assertThat(faults(hunger.atLeast(100))).isEmpty();
    assertThat(faults(hunger.above(100))).singleElement().asString().contains("from 0 to 100");
    assertThat(faults(hunger.above(100).or(KEY.isTrue()))).isNotEmpty();
  }

  @Test
  void aComparisonNeedsBothSidesKnown() {
    IntKey price = Key.ofInt("price");
    external.add(COINS);

    assertThat(faults(COINS.atLeast(price))).singleElement().asString().contains("price is known");
  }

  @Test
  void addingToAFactThatMustBeUnknownIsWarnedOf() {
    operators.add(Operator.builder("earn").effect(COINS.plus(1)).build());
    assertThat(BootReachability.warnings(operators, external::contains))
        .singleElement()
        .asString()
        .contains("earn", "'coins'");
    assertThat(BootReachability.warnings(operators, key -> true)).isEmpty();

    operators.add(Operator.builder("openPurse").effect(COINS.set(0)).build());
    assertThat(BootReachability.warnings(operators, external::contains)).isEmpty();
  }

  @Test
  void joinedConditionsAreJudgedByHowTheirFactsStart() {
    Condition no = KEY.isTrue();
    Condition yes = OPEN.isFalse();

    assertThat(faults(yes.and(yes).or(no))).isEmpty();
    assertThat(faults(no.or(yes))).isEmpty();
    assertThat(faults(yes.and(no).or(no))).isNotEmpty();
    assertThat(faults(no.and(yes).or(no))).isNotEmpty();
  }

  @Test
  void aRangeOfOneValueCanNeverDifferFromIt() {
    IntKey legs = Key.ofInt("legs").between(2, 2);
    external.add(legs);

    assertThat(faults(legs.isNot(2))).isNotEmpty();
  }
}
