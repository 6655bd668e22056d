package dev.bestir.towntalk;

import static dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA;
import static java.time.Duration.ofMinutes;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.dialogue.Dialogue;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Scores a real model on the held-out lines. It may be wrong, and every call must be answered. */
@Tag("real-model")
class RealModelTest {
  private final ChatModel server =
      OpenAiChatModel.builder()
          .baseUrl(requireNonNull(System.getProperty("model.url"), "Give -Dmodel.url"))
          .modelName(System.getProperty("model.name", "default"))
          .apiKey(System.getenv("BESTIR_MODEL_KEY"))
          .maxCompletionTokens(Integer.getInteger("model.tokens"))
          .maxRetries(0)
          .timeout(ofMinutes(5))
          .supportedCapabilities(RESPONSE_FORMAT_JSON_SCHEMA)
          .strictJsonSchema(true)
          .build();

  private boolean isSettingUp;

  @Test
  void aRealModelIsScoredOnTheHeldOutLines() throws IOException {
    List<LabelledLines.Result> results = new ArrayList<>();
    int byTheRules = 0;
    int stops = 0;
    for (String line : LabelledLines.read("held-out-lines.txt")) {
      isSettingUp = true;
      Hamlet hamlet =
          LabelledLines.setUp(
              settings ->
                  settings.model(server, this::call).rounds(Integer.getInteger("model.rounds", 3)));
      isSettingUp = false;
      Dialogue.ModelStats before = hamlet.dialogue.modelStats();
      LabelledLines.Result result = LabelledLines.score(line, hamlet);
      Dialogue.ModelStats after = hamlet.dialogue.modelStats();
      assertThat(after.failed()).as("failed calls").isEqualTo(before.failed());
      stops += after.calls() == before.calls() ? 1 : 0;
      if (after.unreadable() > 0) {
        // The rules answered, so the model gets neither the credit nor the blame.
        byTheRules++;
        result = new LabelledLines.Result(line, "unreadable", false, false);
      }
      System.out.println(result);
      results.add(result);
    }
    System.out.printf(
        "%s. %d replies were unreadable, and %d lines were stops that no model sees.%n",
        LabelledLines.summary(results), byTheRules, stops);
  }

  /** Game time stands still during a call, so a slow machine times nothing out. */
  private void call(Runnable call) {
    if (isSettingUp) {
      throw new RejectedExecutionException("The rules set the scene");
    }
    call.run();
  }
}
