package dev.bestir.dialogue;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
      go to the castle                      | I don't know of 'castle'. Which place do you mean?
      go to the hill                        | I don't know of 'hill'. Which place do you mean?
      go to 7001                            | I don't know of '7001'. Which place do you mean?
      bring a log from the castle           | I don't know of 'castle'. Which place do you mean?
      go to the well                        | Do you mean north well or south well?
      go to the mill, then dance            | I don't know how to 'dance'.
      go to the mill, then go to the moon   | I don't know of 'moon'. Which place do you mean?
      if it rains, go to the mill           | I can't tell whether 'it rains'.
      burn the shed                         | I don't follow. Ask what I can do.
      don't go to the mill                  | Then I won't.
      wave to Bo                            | I don't know of 'bo'. Which person do you mean?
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
            "Hello.", "I was out to potter. That's because nothing else needs me now.");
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
    for (int i = 0; i < 800; i++) {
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
}
