package dev.bestir.sandbox.chat;

import static dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA;
import static java.time.Duration.ofSeconds;

import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.run.Terminals;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The {@code chat} command. On a terminal the village lives in real time; from a pipe it waits for
 * each line.
 */
@Command(
    name = "chat",
    description = "Talk to the villagers. Reads lines from the terminal or a pipe.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class ChatCommand implements Callable<Integer> {
  private static final String KEY = "BESTIR_MODEL_KEY";
  private static final Duration TIMEOUT = ofSeconds(60);

  @Spec CommandSpec spec;

  @Option(
      names = "--model-url",
      paramLabel = "URL",
      description =
          "An OpenAI-compatible server, such as http://127.0.0.1:8080/v1. Its key is read from "
              + KEY
              + ". Without one, rules read your lines.")
  @Nullable String url;

  @Option(names = "--model", paramLabel = "NAME", description = "The model to ask that server for.")
  @Nullable String modelName;

  @Option(
      names = "--no-schema",
      description = "Don't send a JSON schema, for a server that refuses one.")
  boolean noSchema;

  @Option(
      names = "--max-tokens",
      paramLabel = "N",
      description =
          "The most tokens in a model's reply, with its reasoning (default: the server's own limit).")
  @Nullable Integer maxTokens;

  @Option(names = "--seed", paramLabel = "N", description = "The village's seed (default: 1).")
  long seed = 1;

  @Override
  public Integer call() throws IOException, InterruptedException {
    ChatModel model = model();
    ExecutorService threads = Executors.newCachedThreadPool(ChatCommand::daemon);
    try {
      ChatHost host =
          new ChatHost(
              seed,
              spec.commandLine().getOut(),
              settings -> {
                if (model != null) {
                  settings
                      .model(model, threads)
                      .timeout(TIMEOUT)
                      .secret(Objects.requireNonNullElse(System.getenv(KEY), ""));
                }
              });
      ChatSession session = new ChatSession(host, spec.commandLine().getOut(), model != null);
      BufferedReader in =
          new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
      if (Terminals.isAttached()) {
        live(session, in, threads);
      } else {
        piped(session, in);
      }
      return 0;
    } finally {
      threads.shutdownNow();
    }
  }

  private static void piped(ChatSession session, BufferedReader in)
      throws IOException, InterruptedException {
    for (String line = readLine(in); line != null; line = readLine(in)) {
      if (!session.takeTurn(line)) {
        return;
      }
    }
    session.awaitOrders();
  }

  private static void live(ChatSession session, BufferedReader in, ExecutorService threads)
      throws InterruptedException {
    BlockingQueue<String> typed = new ArrayBlockingQueue<>(16);
    threads.execute(
        () -> {
          try {
            type(in, typed);
          } catch (InterruptedException quitting) {
            Thread.currentThread().interrupt();
          }
        });
    String line = null;
    while (line == null || session.enter(line)) {
      session.stepInRealTime();
      line = typed.poll();
    }
  }

  private static void type(BufferedReader in, BlockingQueue<String> typed)
      throws InterruptedException {
    try {
      for (String line = readLine(in); line != null; line = readLine(in)) {
        typed.put(line);
      }
    } catch (IOException closed) {
      // A terminal that has gone is the end of the input.
    }
    typed.put("/quit");
  }

  /** Keeps only enough of an overlong line to have it refused. */
  private static @Nullable String readLine(BufferedReader in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        return line.isEmpty() ? null : line.toString();
      }
      if (line.length() < 1000 && next != '\uFEFF') {
        line.append((char) next);
      }
    }
    return line.toString();
  }

  private @Nullable ChatModel model() {
    if (url == null) {
      if (modelName != null) {
        throw new UnusableInputException("--model needs --model-url");
      }
      if (maxTokens != null) {
        throw new UnusableInputException("--max-tokens needs --model-url");
      }
      return null;
    }
    if (maxTokens != null && maxTokens < 1) {
      throw new UnusableInputException("--max-tokens: give a number from 1, not " + maxTokens);
    }
    if (!isWebAddress(url)) {
      throw new UnusableInputException(
          "--model-url: give an address such as http://127.0.0.1:8080/v1");
    }
    return OpenAiChatModel.builder()
        .baseUrl(url)
        .modelName(modelName == null ? "default" : modelName)
        .apiKey(System.getenv(KEY))
        .maxCompletionTokens(maxTokens)
        .strictJsonSchema(true)
        .maxRetries(0)
        .timeout(TIMEOUT)
        .supportedCapabilities(noSchema ? Set.of() : Set.of(RESPONSE_FORMAT_JSON_SCHEMA))
        .build();
  }

  private static boolean isWebAddress(String address) {
    try {
      URI uri = new URI(address);
      return uri.getHost() != null
          && ("http".equalsIgnoreCase(uri.getScheme())
              || "https".equalsIgnoreCase(uri.getScheme()));
    } catch (URISyntaxException malformed) {
      return false;
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "bestir-chat");
    thread.setDaemon(true);
    return thread;
  }
}
