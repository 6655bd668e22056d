package dev.bestir.dialogue;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  private final Yard yard = new Yard();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      bring me three logs from the shed, then wait by the north well | fetch item=0 count=3 from=7001; go place=7002
      Ada, could you PLEASE fecth 2 logs?                            | fetch item=0 count=2
      go to the mil and get a log                                    | go place=7004; fetch item=0
      go get me a log                                                | fetch item=0
      bring 1,000,000 logs                                           | fetch item=0 count=5
      bring -4 logs if you don't mind                                | fetch item=0 count=1
      if the shed has 3 logs, bring me two, otherwise go to the mill | stock item=0 count=3; fetch item=0 count=2
      if there is bread bring me some else go to the mill            | stock item=1; go place=7004
      bring me bread if there is bread, otherwise bring a log        | stock item=1; fetch item=0
      go to the shed, then if there are logs, get one                | go place=7001; stock item=0; fetch item=0 count=1
      if there is no bread, go to the mill. Then go to the shed      | stock item=1; go place=7004; go place=7001
      if there is bread, go to the mill. Then go to the shed         | stock item=1; go place=7001
      unless there are logs, go to the mill                          | stock item=0
      if there is bread, get it, else if there are logs, get one     | stock item=1; stock item=0; fetch item=0 count=1
      keep fetching 4 logs until there are no logs                   | stock item=0; fetch item=0 count=4; stock item=0
      don't go to the mill, go to the shed                           | go place=7001
      wave to me                                                     | wave person=100
      """)
  void readsWhatPlayersType(String line, String expected) {
    yard.ask(line, 20);
    assertThat(String.join("; ", yard.ran).replace("1 ", "")).isEqualTo(expected.replace("1 ", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      go to the castle                      | I don't know of 'castle'. I do know of mill, north well, shed and south well. Which place do you mean?
      go to the hill                        | I don't know of 'hill'. I do know of mill, north well, shed and south well. Which place do you mean?
      go to 7001                            | I don't know of '7001'. I do know of mill, north well, shed and south well. Which place do you mean?
      bring a log from the castle           | I don't know of 'castle'. I do know of mill, north well, shed and south well. Which place do you mean?
      go to the well                        | Do you mean north well or south well?
      go to the mill, then dance            | I don't know how to 'dance'.
      go to the mill, then go to the moon   | I don't know of 'moon'. I do know of mill, north well, shed and south well. Which place do you mean?
      if it rains, go to the mill           | I can't tell whether 'it rains'.
      burn the shed                         | I don't follow. Ask what I can do.
      don't go to the mill                  | Then I won't.
      wave to Bo                            | I don't know of 'bo'. I do know of Pat. Which person do you mean?
      """)
  void refusesTheWholeOfWhatItCannotFollow(String line, String answer) {
    assertThat(yard.ask(line, 5)).containsExactly("Hello.", answer);
    assertThat(yard.ran).isEmpty();
  }

  @Test
  void takesTheAnswerToItsQuestionOnce() {
    yard.ask("go to the well", 3);
    yard.ask("the south one", 8);
    yard.ask("north", 8);
    assertThat(yard.ran).containsExactly("1 go place=7003");
  }

  @Test
  void knowsThoseItRemembersUntilTheyAreGone() {
    Yard.FRIENDS.remember(yard.engine.context().other(Yard.ADA), Yard.BO, 1);
    assertThat(yard.ask("wave to bo", 12)).contains("Hello, Bo!");
    yard.engine.gone(Yard.BO);
    yard.ask("wave to bo", 3);
    assertThat(yard.ran).containsExactly("1 wave person=2");
  }

  @Test
  void saysWhatItWasDoingAndWhyOnce() {
    assertThat(yard.ask("What are you doing, and why?", 5))
        .containsExactly(
            "Hello.", "I was out to potter. That's because nothing else is more pressing.");
  }

  @Test
  void listsOnlyWhatThePlayerMayAskFor() {
    assertThat(yard.ask("what can you do?", 3).get(1))
        .contains("fetch", "play")
        .doesNotContain("burn");
  }

  @Test
  void speaksInItsOwnManner() {
    yard.dialogue.say(Yard.SAM, Yard.BO, "go to the mill");
    yard.pass(6);
    assertThat(yard.said()).containsExactly("What?", "Fine.", "Done.");
    assertThat(yard.ask("go to the mill", 6))
        .containsExactly("Hello.", "All right.", "That's done.");
  }

  @Test
  void survivesAnyJumbleOfItsOwnWords() {
    String[] words =
        ("if then else otherwise until unless and , . ? not no bring go wave has there is play log bread mill well from to"
                + " me 3 -1 99999999999999999999 more than within minutes why é 漢 \u202e ' help top left bye")
            .split(" ", -1);
    SplittableRandom random = new SplittableRandom(7);
    for (int i = 0; i < 1600; i++) {
      String line =
          "go "
              + random
                  .ints(random.nextInt(12), 0, words.length)
                  .mapToObj(at -> words[at])
                  .collect(Collectors.joining(" "));
      yard.dialogue.command(Yard.SAM, line);
      yard.dialogue.say(Yard.PAT, Yard.ADA, line.substring(i % 2 * 2) + " .");
      for (int second = 0; second < 4; second++) {
        yard.engine.tick(ofSeconds(1));
      }
    }
    assertThat(yard.engine.stats().faults()).isZero();
    assertThat(yard.ran).hasSizeGreaterThan(30).noneMatch(use -> use.contains("burn"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Why did you go to the mill?",
        "I will go to the mill",
        "I'll go to the shed and get a log",
        "Bo said: go to the mill",
        "tomorrow, go to the mill",
        "go to the mill in five minutes",
        "go anywhere but the mill",
        "go to the mill. Just kidding",
        "going to the mill?",
        "get logs?",
        "if there are logs I will go to the mill",
        "don't go to the shed and get a log",
        "split my sides"
      })
  void doesNoDeedThatIsNotClearlyAskedFor(String line) {
    assertThat(yard.ask(line, 5)).hasSize(2);
    assertThat(yard.ran).isEmpty();
  }

  @Test
  void asksWhenUnsureAndActsOnlyOnAYes() {
    assertThat(yard.ask("you go to the mill", 3)).endsWith("Do you want me to go to the mill now?");
    yard.ask("no", 3);
    yard.ask("yes", 3);
    assertThat(yard.ran).isEmpty();
    assertThat(yard.ask("bring me 2 logs later", 3))
        .endsWith("Do you want me to bring you 2 logs now?");
    yard.ask("yes please", 3);
    assertThat(yard.ran).containsExactly("1 fetch item=0 count=2");
  }

  @Test
  void aNegationStopsOnlyWhatItNames() {
    yard.ask("go to the mill, then go to the north well", 2);
    yard.ask("don't go to the shed", 1);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isTrue();
    yard.ask("you needn't go to the north well", 2);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "ninety, 90",
    "two hundred, 200",
    "twenty-one, 21",
    "a hundred and five, 105",
    "two dozen, 24",
    "half a dozen, 6",
    "three thousand two hundred and ten, 3210",
    "fifteen hundred, 1500",
    "a couple of, 2",
    "3x, 3",
    "2.5,",
    "1/2,",
    "3-4,",
    "three or four,",
    "two fifty,",
    "twenty twenty,",
    "lots of,",
    "half a,",
    "5k,",
    "twelv,",
    "minus two,",
    "two and a half,"
  })
  void readsANumberRightlyOrAsksForIt(String words, Integer number) {
    Argument coins = Argument.number("amount", 1, 9999).optional();
    Capability pay =
        Capability.deed(
                "pay", "Pay coins.", request -> Outcome.done("Paid " + request.number(coins)))
            .takes(coins);
    Yard bank =
        new Yard(
            settings -> {},
            Domain.of("bank", domain -> domain.contributes(Capability.SERVICE, pay)));
    assertThat(bank.ask("pay " + words + " coins", 3))
        .endsWith(
            number == null
                ? "I didn't catch the amount. What number do you mean?"
                : "Paid " + number);
    if (number == null) {
      assertThat(bank.ask("forty two", 3)).containsExactly("Paid 42");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ninety seconds, 90",
    "half a minute, 30",
    "a minute, 60",
    "1 minute 10 seconds, 70",
    "1.5 minutes, 90",
    "45s, 45"
  })
  void readsATimeLimitRightly(String words, int seconds) {
    yard.ask("how many logs until there is bread, within " + words, seconds - 1);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isTrue();
    yard.pass(2);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isFalse();
  }

  @Test
  void refusesALineThatExpandsToMoreWordsThanALineCanHold() {
    assertThat(yard.ask("idk ".repeat(60) + ", go to the mill", 3))
        .endsWith("That is too much at once. Say it in fewer words.");
    assertThat(yard.ran).isEmpty();
  }

  @Test
  void refusesInItsOwnManner() {
    yard.dialogue.say(Yard.SAM, Yard.BO, "go to the mill, then dance");
    yard.pass(3);
    assertThat(yard.said()).endsWith("No. I don't know how to 'dance'.");
  }
}
