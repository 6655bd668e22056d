package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class ChatCommandTest {
  /** Returns what was printed from the first line on. */
  private static String chat(String... lines) {
    InputStream before = System.in;
    System.setIn(
        new ByteArrayInputStream(String.join("\r\n", lines).getBytes(StandardCharsets.UTF_8)));
    try {
      Invocation chat = Invocation.of("chat");
      assertThat(chat.exitCode()).as(chat.err()).isZero();
      return chat.out().substring(chat.out().indexOf("\n> "));
    } finally {
      System.setIn(before);
    }
  }

  @Test
  void aVillagerExplainsFetchesDecidesAndStops() {
    assertThat(
            chat(
                "\uFEFFwhat are you doing, and why?",
                "bring me three logs from the shed",
                "what are you doing?",
                "/wait",
                "go to the green, then if the bakery has 5000 loaves bring me one, otherwise bring me a log",
                "/wait",
                "fetch 2 meat",
                "stop",
                "/wait 120",
                "/pack"))
        .containsSubsequence(
            "out to ",
            "because",
            "I'll fetch 3 logs from the woodshed, for about",
            "coins, because Traveller asked me to.",
            "You now carry 3 logs.",
            "off to the green",
            "The bakery has",
            "You now carry 4 logs.",
            "I'll fetch 2 meat from the larder, for about",
            "topped",
            "You carry 4 logs.");
  }

  @Test
  void playsNoughtsAndCrossesAndFinishesErrandsWhenTheInputEnds() {
    String out =
        chat(
            "let's play noughts and crosses",
            "5",
            "1",
            "2",
            "3",
            "4",
            "6",
            "7",
            "8",
            "9",
            "Maud, keep bringing me a loaf until I have 2 loaves",
            "/me give a log to Maud",
            "/nonsense",
            "x".repeat(5000));
    assertThat(out)
        .containsPattern("I win|You win|a draw")
        .containsSubsequence(
            "talking to Maud",
            "I have no logs on me.",
            "no such command",
            "went unheard",
            "You now carry 2 loaves.");
  }

  @Test
  void tellsAlikeWordsApart() {
    assertThat(
            chat(
                "go get an apple",
                "Maud, play noughts and crosses against Edda",
                "/wait",
                "go eat something",
                "/quit"))
        .contains("fetch 1 fruit", "Maud, to Edda: I play")
        .doesNotContain("east post", "apple tree");
  }

  @Test
  void refusesAModelWithoutAnAddress() {
    assertThat(Invocation.of("chat", "--model", "m"))
        .isEqualTo(
            new Invocation(2, "", "bestir: --model needs --model-url" + System.lineSeparator()));
    assertThat(Invocation.of("chat", "--model-url", "nowhere").exitCode()).isEqualTo(2);
    assertThat(
            Invocation.of("chat", "--model-url", "http://127.0.0.1:1", "--max-tokens", "0").err())
        .contains("give a number from 1");
  }

  @Test
  void quitEndsTheChatOnlyByItself() {
    assertThat(
            chat(
                "follow me",
                "quit following me",
                "take me to the tavern",
                "/wait",
                "quit",
                "hello"))
        .containsSubsequence("topped", "Nearest to you: tavern")
        .doesNotContain("> hello");
  }
}
