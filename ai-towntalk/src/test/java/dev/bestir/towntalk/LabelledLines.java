package dev.bestir.towntalk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.dialogue.Dialogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Scores a file of lines, each of which is "line | outcome". Several right outcomes are separated
 * by " / ". An outcome is one of:
 *
 * <ul>
 *   <li>the capabilities that are used, separated by "; ", each with its arguments in any order.
 *       "me", a count of 1 and the store to fetch from or trade at are left out, and goods and
 *       sites have the town file's names;
 *   <li>"stop": the resident gives up what it was doing;
 *   <li>"none": it neither does a deed nor stops;
 *   <li>"chat": it uses no capability, and doesn't say that it failed to understand.
 * </ul>
 *
 * <p>Each line is said in a new town, to a resident who is following the player.
 */
final class LabelledLines {
  private static final Set<String> DEEDS =
      Set.of(
          "fetch",
          "give",
          "buy",
          "sell",
          "go",
          "lead",
          "come",
          "go_home",
          "wait",
          "follow",
          "eat",
          "challenge",
          "play");
  private static final Map<String, String> TOWN_NAMES =
      Stream.of(
              "wood log firewood timber lumber",
              "bread loaf food",
              "fruit apple",
              "grain wheat corn",
              "coins money gold cash purse wallet balance funds",
              "woodshed shed",
              "tavern inn pub alehouse",
              "shrine temple church chapel",
              "bakery bakehouse",
              "larder pantry")
          .map(names -> List.of(names.split(" ", -1)))
          .flatMap(names -> names.stream().map(name -> Map.entry(name, names.get(0))))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  private static final Pattern PUZZLED =
      Pattern.compile(
          "Make sense|not sure what you mean|n't follow|don't know|Which |Do you want me");

  /**
   * What came of one line.
   *
   * @param isUnasked whether a deed was done, or a stop made, that no right outcome has
   */
  record Result(String line, String got, boolean isRight, boolean isUnasked) {}

  private LabelledLines() {}

  static List<String> read(String file) throws IOException {
    try (InputStream in = LabelledLines.class.getResourceAsStream(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();
    }
  }

  /** Returns a town in which Maud is following a player who has logs to sell. */
  static Hamlet setUp(Consumer<Dialogue.Builder> settings) {
    Hamlet hamlet = new Hamlet(settings);
    hamlet.player.setCount("wood", 12);
    hamlet.ask("follow me");
    assertThat(hamlet.isWorking()).isTrue();
    return hamlet;
  }

  static Result score(String labelled, Hamlet hamlet) {
    String[] parts = labelled.split(" \\| ", 2);
    List<String> right = List.of(parts[1].split(" / ", -1));
    String reply = hamlet.ask(parts[0]);
    boolean stopped = !hamlet.isWorking() && deeds(hamlet).isEmpty();
    for (int second = 0; second < 120 && hamlet.isWorking() && hasMoreSteps(hamlet); second++) {
      hamlet.pass(1);
    }
    List<String> used = hamlet.uses.stream().map(LabelledLines::describe).toList();
    List<String> deeds = deeds(hamlet);
    boolean isRight =
        right.stream()
            .anyMatch(
                outcome ->
                    switch (outcome) {
                      case "stop" -> stopped;
                      case "none" -> !stopped && deeds.isEmpty();
                      case "chat" -> !stopped && used.isEmpty() && !PUZZLED.matcher(reply).find();
                      default -> !stopped && used.equals(steps(outcome));
                    });
    boolean isUnasked =
        stopped
            ? !right.contains("stop")
            : right.stream().noneMatch(outcome -> steps(outcome).containsAll(deeds));
    return new Result(labelled, (stopped ? "stop" : used) + " " + hamlet.said, isRight, isUnasked);
  }

  static String summary(List<Result> results) {
    return "%d of %d right, %d with a deed or a stop that wasn't asked for"
        .formatted(
            results.stream().filter(Result::isRight).count(),
            results.size(),
            results.stream().filter(Result::isUnasked).count());
  }

  /** Following never ends, so nothing comes after it. */
  private static boolean hasMoreSteps(Hamlet hamlet) {
    List<String> deeds = deeds(hamlet);
    return !deeds.isEmpty() && !deeds.get(deeds.size() - 1).startsWith("follow");
  }

  private static List<String> deeds(Hamlet hamlet) {
    return hamlet.uses.stream()
        .filter(use -> DEEDS.contains(use.capability()) && !use.outcome().isRefused())
        .map(LabelledLines::describe)
        .toList();
  }

  private static List<String> steps(String outcome) {
    return Stream.of(outcome.split("; ", -1)).map(LabelledLines::sorted).toList();
  }

  private static String describe(Hamlet.Use use) {
    return sorted(
        use.capability()
            + use.arguments().entrySet().stream()
                .filter(
                    argument ->
                        !argument.getKey().equals("game") && !argument.getValue().matches("me|Ash"))
                .filter(argument -> !argument.equals(Map.entry("count", "1")))
                .filter(argument -> !argument.getKey().matches("from|shop"))
                .map(
                    argument ->
                        " " + TOWN_NAMES.getOrDefault(argument.getValue(), argument.getValue()))
                .collect(Collectors.joining()));
  }

  private static String sorted(String step) {
    List<String> words = Arrays.asList(step.replaceAll("\\bminute\\b", "minutes").split(" ", -1));
    Collections.sort(words.subList(1, words.size()));
    return String.join(" ", words);
  }
}
