package dev.bestir.towntalk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.townsfolk.town.Towns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnaskedDeedsTest {
  private final Hamlet hamlet = new Hamlet();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      buy bread for 5 coins                       | buy bread
      sell bread for 2                            | sell bread
      sell bread for one                          | sell bread
      buy bread at about five each                | buy bread
      buy 2 loaves for 5 coins                    | buy 2 loaves
      buy less than 2 loaves                      | buy 2 loaves
      I'll take your word on the bread            | buy bread
      get your hands off my bread                 | get bread
      get a load of this bread                    | get bread
      I need bread like I need a hole in the head | fetch bread
      need bread? i have some                     | fetch bread
      buy fiv loaves                              | buy loaves
      buy 1 loaf for Edda                         | buy 1 loaf
      can I sell bread here?                      | sell bread
      can i buy bread here                        | buy bread
      can you sell bread here?                    | sell bread
      may I buy 2 loaves?                         | buy 2 loaves
      will you buy 2 loaves?                      | sell 2 loaves
      """)
  void anUnsureLineIsAskedBack(String line, String deed) {
    assertThat(hamlet.ask(line)).isEqualTo("Do you want me to " + deed + " now?");
    assertThat(hamlet.uses).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "buy 2 loaves of bread, buy",
    "can I buy 2 loaves please?, buy",
    "can i buy a loaf, buy",
    "could you grab 2 pieces of meat?, fetch",
    "wait by the well for 2 minutes, wait",
    "wait for 20, wait",
    "come on over, come",
    "come on follow me, follow"
  })
  void aClearLineIsDoneAtOnce(String line, String deed) {
    hamlet.ask(line);
    assertThat(hamlet.uses).extracting(Hamlet.Use::capability).containsExactly(deed);
  }

  @ParameterizedTest
  @CsvSource({
    "why?, false",
    "thanks, false",
    "ok thanks, false",
    "now, false",
    "right, false",
    "sure?, false",
    "yes, true",
    "ok, true",
    "yeah thanks, true",
    "please do, true"
  })
  void onlyAYesConfirms(String answer, boolean buys) {
    hamlet.ask("buy 1 loaf tomorrow");
    hamlet.ask(answer);
    assertThat(hamlet.isWorking()).isEqualTo(buys);
  }

  @ParameterizedTest
  @ValueSource(strings = {"come on man", "oh come on now", "come off it mate", "come again mate?"})
  void anExclamationCallsNobodyOver(String line) {
    hamlet.ask(line);
    assertThat(hamlet.uses).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go to hell",
        "go find someone else to annoy",
        "find somebody else to bother",
        "drop dead"
      })
  void aDismissalStops(String line) {
    hamlet.ask("follow me");
    assertThat(hamlet.ask("what are you doing?"))
        .isEqualTo("I'll follow you, because Ash asked me to.");
    hamlet.ask(line);
    assertThat(hamlet.isWorking()).isFalse();
  }

  @Test
  void anUnsureCommandIsRefused() {
    assertThat(hamlet.dialogue.command(hamlet.player.entity(), "buy bread for 5 coins").words())
        .contains("unclear");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bring me 10 logs", "give me 10 logs"})
  void sellingBackWhatWasBroughtMakesALoss(String line) {
    hamlet.ask("wait here");
    hamlet.maud.setCount("wood", 10);
    hamlet.ask(line);
    assertThat(hamlet.said).anyMatch(said -> said.contains("for about"));
    hamlet.finish();
    assertThat(hamlet.player.count("wood")).isEqualTo(10);
    hamlet.ask("sell 10 logs");
    hamlet.finish();
    assertThat(hamlet.player.count("wood")).isZero();
    assertThat(hamlet.player.count(Towns.COINS)).isLessThan(200);
  }

  @Test
  void theAskerPaysForWhatGoesToAnother() {
    hamlet.ask("take 2 meat to Wulf");
    hamlet.finish();
    assertThat(hamlet.player.count(Towns.COINS)).isBetween(150, 175);
  }

  @Test
  void nothingIsFetchedThatCannotBePaidFor() {
    assertThat(hamlet.ask("bring me 50 logs")).contains("and you have 200 coins");
    hamlet.ask("bring me 5 logs");
    hamlet.player.setCount(Towns.COINS, 1);
    hamlet.finish();
    assertThat(hamlet.player.count("wood")).isZero();
    assertThat(hamlet.maud.count("wood")).isZero();
    assertThat(hamlet.player.count(Towns.COINS)).isEqualTo(1);
  }

  @Test
  void anAnswerToWhichIsNoOrderOfItsOwn() {
    assertThat(hamlet.ask("take me to the castle")).endsWith("Which place do you mean?");
    hamlet.ask("to the tavern");

    assertThat(hamlet.uses).extracting(Hamlet.Use::capability).doesNotContain("go");
  }

  @Test
  void nothingIsTradedAtAnotherShopThanTheOneNamed() {
    assertThat(hamlet.ask("buy 2 loaves at the tavern")).contains("For bread I go to the bakery.");
    assertThat(hamlet.isWorking()).isFalse();

    hamlet.ask("buy 2 loaves from the bakery");
    hamlet.finish();
    assertThat(hamlet.player.count("bread")).isEqualTo(2);
  }
}
