package dev.bestir.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.dialogue.internal.model.FailureText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Incorrect API key provided: SECRET. See your account.",
        "{\"api_key\":\"SECRET\"}",
        "invalid header value: \"Bearer SECRET\"",
        "Authorization: Bearer SECRET",
        "Authorization: Basic SECRET",
        "{\"error\":\"{\\\"api_key\\\":\\\"SECRET\\\"}\"}",
        "Invalid API key AIzaSyD-9tSECRET-a7eZ",
        "GET /v1/models?key=SECRET failed",
        "can't reach http://ada:SECRET@localhost/v1",
        "sk-proj-SECRET is revoked",
        "AbcdSyD4bQ8mSECRETq2Lx9Zr7Tn1Vw is not valid",
        "we don't know told-SECRET"
      })
  void aKeyIsHidden(String message) {
    assertThat(FailureText.of(new IllegalStateException(message), List.of("told-SECRET")))
        .contains("[hidden]")
        .doesNotContain("SECRET");
  }

  @Test
  void theProvidersWordsAreKeptOnOneShortLine() {
    String message =
        "Unsupported parameter: 'max_tokens' with some-model-4-5-20251001. Use 'max_completion_tokens'.";
    assertThat(
            FailureText.of(
                new IllegalStateException(message + "\n\u001b[2J" + "on ".repeat(100_000)),
                List.of()))
        .startsWith("IllegalStateException: " + message + " [2J")
        .hasSize(500);
  }
}
