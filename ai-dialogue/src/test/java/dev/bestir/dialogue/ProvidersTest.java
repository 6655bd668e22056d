package dev.bestir.dialogue;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.jsonResponse;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.domain.Domain;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * LangChain4j's clients for OpenAI and Anthropic, against a mock that refuses what they would. The
 * player asks for the shed, and the model says the mill.
 */
class ProvidersTest {
  private static final String KEY = "hunter-two";
  private static final String TO_THE_MILL =
      "{\"steps\":[{\"do\":\"go\",\"args\":[{\"name\":\"place\",\"value\":\"mill\"}],\"as\":\"step\"}],\"say\":[\"Off I go.\"],\"seconds\":0}";
  private static final Provider PROVIDER = new Provider();
  private static final WireMockServer SERVER =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort().extensions(PROVIDER));

  private static final class Provider implements ResponseDefinitionTransformerV2 {
    volatile boolean cutsOff;

    @Override
    public String getName() {
      return "provider";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
      JsonNode request = json(event.getRequest().getBodyAsString());
      boolean anthropic = event.getRequest().getUrl().endsWith("/messages");
      String fault = anthropic ? ProviderRules.anthropic(request) : ProviderRules.openAi(request);
      if (fault.isEmpty() && !ProviderRules.fits(json(TO_THE_MILL), request.findValue("schema"))) {
        fault = "The mock's reply doesn't fit the schema";
      }
      if (!fault.isEmpty()) {
        return respond(
            Map.of("error", Map.of("type", "invalid_request_error", "message", fault)), 400);
      }
      return respond(anthropic ? message() : completion(), 200);
    }

    private Map<String, ?> message() {
      Map<String, String> thinking =
          Map.of("type", "thinking", "thinking", "{\"stop\":true}", "signature", "s");
      return Map.of(
          "stop_reason",
          cutsOff ? "max_tokens" : "end_turn",
          "content",
          List.of(thinking, Map.of("type", "text", "text", TO_THE_MILL)));
    }

    private Map<String, ?> completion() {
      Map<String, String> message = Map.of("role", "assistant", "content", TO_THE_MILL);
      return Map.of(
          "choices",
          List.of(Map.of("finish_reason", cutsOff ? "length" : "stop", "message", message)));
    }

    private static ResponseDefinition respond(Map<String, ?> body, int status) {
      return jsonResponse(StepsJson.JSON.valueToTree(body).toString(), status).build();
    }
  }

  @BeforeAll
  static void start() {
    SERVER.start();
    SERVER.stubFor(any(anyUrl()));
  }

  @AfterAll
  static void stop() {
    SERVER.stop();
  }

  @AfterEach
  void reset() {
    PROVIDER.cutsOff = false;
  }

  private static JsonNode json(String text) {
    try {
      return StepsJson.JSON.readTree(text);
    } catch (IOException malformed) {
      throw new UncheckedIOException(malformed);
    }
  }

  private static ChatModel client(String provider) {
    String url = "http://127.0.0.1:" + SERVER.port() + "/v1/";
    return provider.equals("anthropic")
        ? AnthropicChatModel.builder()
            .baseUrl(url)
            .modelName("m")
            .apiKey(KEY)
            .maxRetries(0)
            .supportedCapabilities(RESPONSE_FORMAT_JSON_SCHEMA)
            .build()
        : OpenAiChatModel.builder()
            .baseUrl(url)
            .modelName("m")
            .apiKey(KEY)
            .maxRetries(0)
            .supportedCapabilities(RESPONSE_FORMAT_JSON_SCHEMA)
            .strictJsonSchema(true)
            .build();
  }

  private static Yard ask(String provider, int moreCapabilities) {
    Domain more =
        Domain.of(
            "more",
            words -> {
              for (int i = 0; i < moreCapabilities; i++) {
                words.contributes(
                    Capability.SERVICE,
                    Capability.question("question" + i, "", request -> Outcome.done(""))
                        .takes(Argument.number("number" + i, 1, 2).optional()));
              }
            });
    Yard yard =
        new Yard(settings -> settings.model(client(provider), Runnable::run).secret(KEY), more);
    yard.ask("go to the shed", 3);
    return yard;
  }

  @ParameterizedTest
  @CsvSource({"openai, 0", "openai, 200", "openai, 1100", "anthropic, 0", "anthropic, 200"})
  void theRequestIsAcceptedHoweverManyCapabilitiesThereAre(String provider, int more) {
    Yard yard = ask(provider, more);
    assertThat(yard.dialogue.modelStats().failed()).isZero();
    assertThat(yard.ran).containsExactly("1 go place=7004");
  }

  @ParameterizedTest
  @ValueSource(strings = {"openai", "anthropic"})
  void anAnswerThatWasCutOffIsNotObeyedEvenIfItsJsonIsWhole(String provider) {
    PROVIDER.cutsOff = true;
    Yard yard = ask(provider, 0);
    assertThat(yard.dialogue.modelStats().unreadable()).isEqualTo(1);
    assertThat(yard.ran).containsExactly("1 go place=7001");
  }

  @Test
  void theMockRefusesWhatTheProvidersWould() {
    JsonObjectSchema.Builder loose = JsonObjectSchema.builder().additionalProperties(false);
    IntStream.range(0, 101).forEach(i -> loose.addStringProperty("p" + i));
    JsonSchema schema = JsonSchema.builder().name("loose").rootElement(loose.build()).build();
    ChatRequest request =
        ChatRequest.builder()
            .messages(UserMessage.from("hi"))
            .responseFormat(
                ResponseFormat.builder().type(ResponseFormatType.JSON).jsonSchema(schema).build())
            .build();
    assertThatThrownBy(() -> client("anthropic").chat(request))
        .hasMessageContaining("too many optional");
    assertThatThrownBy(() -> client("openai").chat(request)).hasMessageContaining("100 properties");
    assertThat(ProviderRules.openAi(json("{\"max_tokens\":400}")))
        .contains("max_completion_tokens");
  }
}
