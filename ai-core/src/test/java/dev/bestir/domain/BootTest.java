package dev.bestir.domain;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.invert;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.subtree;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Rig;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Service;
import org.junit.jupiter.api.Test;

class BootTest {
  private static final BoolKey HAS_KEY = Key.ofBool("has_key").initially(false);

  private static String refusal(String goals, String actions, Domain domain) {
    SetupException thrown =
        catchThrowableOfType(SetupException.class, () -> Rig.strict().boot(goals, actions, domain));
    assertThat(thrown).isNotNull();
    return String.valueOf(thrown.getMessage());
  }

  private static void door(Vocabulary words) {
    words.goal("Enter").wants(DONE.isTrue());
    words.action("unlock").requires(HAS_KEY.isTrue()).effect(DONE.set(true)).runs(seconds(1));
  }

  private static void doorAndKey(Vocabulary words) {
    door(words);
    words.action("fetchKey").effect(HAS_KEY.set(true)).runs(seconds(1));
  }

  @Test
  void aFactThatNothingSuppliesIsNamedWithFileAndLine() {
    assertThat(refusal("Enter", "unlock", BootTest::door))
        .contains("npc.yaml:3", "'test:has_key', which nothing writes");
  }

  @Test
  void aGoalThatTheListedActionsCannotReachNamesTheMissingPiece() {
    assertThat(refusal("Enter", "unlock", BootTest::doorAndKey))
        .contains("Enter can never be reached", "has_key");
    assertThat(refusal("Enter", "fetchKey", BootTest::doorAndKey))
        .contains("Enter can never be reached", "done");
  }

  @Test
  void subtreesThatIncludeEachOtherAreNamed() {
    assertThat(
            refusal(
                "",
                "",
                words -> {
                  words.tree("A", sequence(subtree("B")));
                  words.tree("B", invert(subtree("A")));
                }))
        .contains("test:A -> test:B -> test:A");
  }

  @Test
  void everyFaultIsReportedAtOnce() {
    RealKey size = Key.ofReal("size").initially(1);
    assertThat(
            refusal(
                "Entre",
                "",
                words -> {
                  doorAndKey(words);
                  words.goal("enter").runs(anHour());
                  words.goal("Empty").priority(101);
                  words.sense("eyes", context -> {}).writes(DANGER);
                  words.setting("size", size);
                  words.action("grow").effect(size.plus(1));
                  words.drive(Key.ofReal("thirst"));
                  words.beliefs(Key.ofBool("has_key"));
                  words.tree("patrol", anHour());
                  words.goal("Guard").runs(subtree("patrl"));
                  words.amendAction("test:unlok", action -> {});
                }))
        .contains(
            "test:enter is declared twice",
            "test:Empty needs wants(...) or runs(...)",
            "from 0 to 100, not 101",
            "two kinds of writer",
            "is permanent",
            "test:grow needs runs(...)",
            "needs a key with an initial value",
            "Two keys are named test:has_key",
            "'patrol'",
            "'test:unlock'",
            "'Enter'");
  }

  @Test
  void aMissingServiceIsNamed() {
    assertThat(refusal("", "", words -> words.needs(Service.of(Runnable.class))))
        .contains("test needs a java.lang.Runnable");
  }

  @Test
  void addingToAFactThatIsNeverKnownIsWarnedOf() {
    IntKey coins = Key.ofInt("coins");
    Engine engine =
        Rig.strict()
            .boot("", "earn", words -> words.action("earn").effect(coins.plus(1)).runs(anHour()));

    assertThat(engine.warnings()).singleElement().asString().contains("earn", "coins");
  }
}
