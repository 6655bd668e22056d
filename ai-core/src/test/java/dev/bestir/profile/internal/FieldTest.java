package dev.bestir.profile.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.profile.Profiles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FieldTest {
  @Test
  void aWrongDeclarationIsRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofReal("a..b"));
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofReal("a", 2, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofReal("a").orElse(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofInt("a", 0, 5).orElse(6));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Field.ofRecord("a", v -> "", Field.ofText("b"), Field.ofBool("B")));
  }

  @Test
  void aKeysFieldHasItsTypeAndInitialValue() {
    FieldDef<?> real = FieldDef.forKey("speed", (KeyDef<?>) Key.ofReal("speed").initially(1.5));
    FieldDef<?> whole = FieldDef.forKey("logs", (KeyDef<?>) Key.ofInt("logs"));

    assertThat(Marsh.valid(load("logs: -3.0", real, whole)).get(0).values().values())
        .containsExactly(1.5, -3);
    assertThat(Marsh.problems(load("speed: -1e300", real, whole)))
        .containsExactly("a:1: the required field 'logs' is missing");
  }

  @Test
  void aNumberTakesFractionsAndIsShownWholeWhereItCanBe() {
    Field<Double> size = Field.ofNumber("size", 0.5, 8).orElse(2.0);
    Field<List<Double>> sizes = Field.ofList("sizes", Field.ofNumber("each", 0, 1e12));

    assertThat(Marsh.valid(load("size: 1.4", size)).get(0).resolved()).containsEntry("size", 1.4);
    assertThat(Marsh.valid(load("size: 3.0", size)).get(0).resolved()).containsEntry("size", 3);
    assertThat(Marsh.valid(load("", size)).get(0).resolved()).containsEntry("size", 2);
    assertThat(Marsh.valid(load("size: 3", size)).get(0).values().values()).containsExactly(3.0);
    assertThat(Marsh.valid(load("sizes: [1, 1.5, 1e10]", sizes)).get(0).resolved())
        .containsEntry("sizes", List.of(1, 1.5, 1e10));
    for (String wrong : List.of("0.4", "8.1", "big", ".nan", "[1]")) {
      assertThat(Marsh.problems(load("size: " + wrong, size)))
          .singleElement()
          .asString()
          .startsWith("a:2: ")
          .contains("size");
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofNumber("a", 2, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Field.ofNumber("a", 0, 1).orElse(1.5));
  }

  @Test
  void aDomainCantTakeAReservedName() {
    assertThat(Marsh.problems(load("", Field.ofText("goals"))))
        .containsExactly(
            "the domain bestir can't declare the field 'goals': every profile has 'goals'");
  }

  @Test
  void aNameCantBeBothAValueAndAMap() {
    assertThat(Marsh.problems(load("a: x", Field.ofText("a"), Field.ofText("a.b").orElse(""))))
        .singleElement()
        .asString()
        .contains("can't be in one profile");
  }

  @Test
  void aRecordsBrokenCodeIsAFaultAtItsLine() {
    Field<String> broken = Field.ofRecord("r", values -> "".substring(1));

    assertThat(Marsh.problems(load("r: {}", broken)))
        .singleElement()
        .asString()
        .startsWith("a:2: the code that makes 'r' failed");
  }

  private static ProfileLoader.Result load(String lines, Field<?>... fields) {
    return ProfileLoader.load(
        Profiles.ofText("a", "identifier: a\n" + lines),
        new ProfileSchema(
            List.of(),
            List.of(),
            Map.of("bestir", FieldDef.all(fields)),
            Map.of(),
            List.of(),
            List.of(),
            List.of(),
            Set.of()));
  }
}
