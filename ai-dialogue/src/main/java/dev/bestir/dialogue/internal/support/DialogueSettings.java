package dev.bestir.dialogue.internal.support;

import dev.bestir.dialogue.internal.text.StopWords;
import dev.langchain4j.model.chat.ChatModel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The builder's settings, and the range checks for them. Times are game milliseconds. */
public record DialogueSettings(
    @Nullable Model model,
    long timeoutMillis,
    int callsInFlight,
    int callsPerMinute,
    int rounds,
    long pauseMillis,
    long lingerMillis,
    StopWords stopWords,
    List<String> secrets) {
  public record Model(ChatModel chat, Executor executor) {}

  public static long millis(String what, Duration time, long least) {
    if (time.isNegative() || time.compareTo(Duration.ofDays(1)) > 0 || time.toMillis() < least) {
      throw new IllegalArgumentException(what + " is from " + least + " ms to a day, not " + time);
    }
    return time.toMillis();
  }

  public static int count(String what, int count, int most) {
    if (count < 1 || count > most) {
      throw new IllegalArgumentException(what + " are from 1 to " + most + ", not " + count);
    }
    return count;
  }
}
