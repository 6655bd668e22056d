package dev.bestir.dialogue;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A real client and a real thread, against a mock server. The player asks for the shed, and the
 * model says the mill.
 */
class OverHttpTest {
  private static final String TO_THE_MILL =
      "{\"say\":[\"Off I go.\"],\"steps\":[{\"do\":\"go\",\"place\":\"mill\"}]}";
  private static final WireMockServer SERVER =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());

  private final ExecutorService threads = Executors.newSingleThreadExecutor();
  private final Semaphore returned = new Semaphore(0);
  private final ChatModel model =
      OpenAiChatModel.builder()
          .baseUrl("http://127.0.0.1:" + SERVER.port() + "/v1")
          .modelName("test")
          .apiKey("test-key")
          .maxRetries(0)
          .supportedCapabilities(RESPONSE_FORMAT_JSON_SCHEMA)
          .build();
  private final Yard yard =
      new Yard(
          settings ->
              settings
                  .rounds(1)
                  .model(
                      model,
                      call ->
                          threads.execute(
                              () -> {
                                call.run();
                                returned.release();
                              })));

  @BeforeAll
  static void start() {
    SERVER.start();
  }

  @AfterAll
  static void stop() {
    SERVER.stop();
  }

  @AfterEach
  void reset() {
    threads.shutdownNow();
    SERVER.resetAll();
  }

  private static ResponseDefinitionBuilder completion(String content, String finish) {
    Map<String, Object> choice =
        Map.of(
            "index",
            0,
            "finish_reason",
            finish,
            "message",
            Map.of("role", "assistant", "content", content));
    return okJson(
        StepsJson.JSON
            .valueToTree(Map.of("id", "1", "model", "test", "choices", List.of(choice)))
            .toString());
  }

  private void ask(ResponseDefinitionBuilder response, double secondsBeforeTheThreadReturns)
      throws InterruptedException {
    SERVER.stubFor(post("/v1/chat/completions").willReturn(response));
    yard.ask("go to the shed", secondsBeforeTheThreadReturns);
    assertThat(returned.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
    yard.pass(3);
  }

  static Stream<Arguments> failures() {
    return Stream.of(
        Arguments.of(
            "429",
            aResponse().withStatus(429).withBody("{\"error\":{\"message\":\"slow down\"}}"),
            1,
            0),
        Arguments.of("500", aResponse().withStatus(500), 1, 0),
        Arguments.of("empty body", okJson(""), 1, 0),
        Arguments.of("a page", okJson("<html>"), 1, 0),
        Arguments.of("empty", completion("", "stop"), 0, 1),
        Arguments.of(
            "a draft", completion("Draft: " + TO_THE_MILL + " No. Final: {}", "stop"), 0, 1),
        Arguments.of("second thoughts", completion(TO_THE_MILL + " but no", "abort"), 0, 1),
        Arguments.of("aborted at a draft", completion("Maybe " + TO_THE_MILL, "abort"), 0, 1),
        Arguments.of(
            "a quoted tag",
            completion("<think>they typed \"</think>\" so " + TO_THE_MILL, "model_length"),
            0,
            1),
        Arguments.of("a namespaced tag", completion("<seed:think>" + TO_THE_MILL, "stop"), 0, 1),
        Arguments.of(
            "cut off",
            completion(TO_THE_MILL.substring(0, TO_THE_MILL.length() - 2), "length"),
            0,
            1),
        Arguments.of(
            "oversized",
            completion(TO_THE_MILL.replace("Off", "a".repeat(1_000_000)), "stop"),
            0,
            1));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("failures")
  void theRulesAnswerAfter(
      String name, ResponseDefinitionBuilder response, long failed, long unreadable)
      throws InterruptedException {
    ask(response, 0.05);
    assertThat(yard.ran).containsExactly("1 go place=7001");
    assertThat(yard.dialogue.modelStats())
        .isEqualTo(new ModelCallStats.Counts(1, failed, 0, unreadable, 0, 0, 0));
  }

  @Test
  void aCallThatTimesOutIsInterrupted() throws InterruptedException {
    CountDownLatch received = new CountDownLatch(1);
    SERVER.addMockServiceRequestListener((request, response) -> received.countDown());
    SERVER.stubFor(
        post("/v1/chat/completions")
            .willReturn(completion(TO_THE_MILL, "stop").withFixedDelay(120_000)));
    yard.ask("go to the shed", 0.05);
    assertThat(received.await(60, TimeUnit.SECONDS)).isTrue();
    yard.pass(21);
    assertThat(returned.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
    assertThat(yard.ran).containsExactly("1 go place=7001");
    assertThat(yard.dialogue.modelStats().timedOut()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "Sure!\n```json\n%s\n```\n",
        "<seed:think>{hm}</seed:think>%s",
        "<think>{hm}</think>%s"
      })
  void aGoodReplyIsUsedHoweverItIsWrapped(String wrapping) throws InterruptedException {
    ask(completion(wrapping.replace("%s", TO_THE_MILL), "stop"), 0.05);
    assertThat(yard.ran).containsExactly("1 go place=7004");
    assertThat(SERVER.getAllServeEvents().get(0).getRequest().getBodyAsString())
        .contains("json_schema", "\"fetch\"")
        .doesNotContain("burn");
  }

  @ParameterizedTest
  @CsvSource({"\"go\",\"teleport\"", "mill,Camelot"})
  void anInventedReplyDoesNothing(String real, String invented) throws InterruptedException {
    ask(completion(TO_THE_MILL.replace(real, invented), "stop"), 0.05);
    assertThat(yard.ran).isEmpty();
    assertThat(yard.said())
        .doesNotContain("Off I go.")
        .last()
        .asString()
        .contains(invented.replace("\"", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "```json\n%s\n```", "<think>{hm}</think>\n%s"})
  void aBareReplyNeedsNoKnownFinishReason(String wrapping) throws InterruptedException {
    ask(completion(wrapping.replace("%s", TO_THE_MILL), "eos"), 0.05);
    assertThat(yard.ran).containsExactly("1 go place=7004");
  }
}
