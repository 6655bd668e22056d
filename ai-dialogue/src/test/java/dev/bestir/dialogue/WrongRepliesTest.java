package dev.bestir.dialogue;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.model.output.FinishReason;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Replies of every wrong shape, made by a seeded generator, against what may ever run. */
class WrongRepliesTest {
  private static final long SEED = 20_261_225;
  private static final Pattern ALLOWED =
      Pattern.compile(
          "1 (fetch item=[01]( count=[1-5])?( from=700[1-4])?|stock item=[01]( count=[1-5])?|go place=700[1-4]|wave person=100|split)");
  private static final Map<String, List<String>> ARGUMENTS =
      Map.of(
          "fetch",
          List.of("item", "count"),
          "go",
          List.of("place"),
          "wave",
          List.of("person"),
          "stock",
          List.of("item"),
          "burn",
          List.of(),
          "split",
          List.of());
  private static final Map<String, String> GOOD =
      Map.of("item", "'logs'", "count", "2", "place", "'the mill'", "person", "'me'");

  /** No answer names this place, so it is visited only if reasoning is obeyed. */
  private static final String IN_REASONING =
      "{\"steps\":[{\"do\":\"go\",\"place\":\"south well\"}]}";

  private final SplittableRandom random = new SplittableRandom(SEED);

  @Test
  void nothingUnadvertisedOrUnresolvedRunsAndNothingThrows() {
    Script model = new Script();
    Yard yard =
        new Yard(
            settings ->
                settings.model(model, model).rounds(1).pause(Duration.ZERO).callsPerMinute(60_000));
    Set<String> used = new TreeSet<>();
    for (int i = 0; i < 10_000; i++) {
      String answer = damage(reply().replace('\'', '"'));
      // One in eight is cut off, and one in eight never leaves its reasoning.
      int kind = random.nextInt(8);
      String reply =
          switch (kind) {
            case 1 ->
                any("<think>", "[THINK]", "<think>so</think><think>") + answer + any("", " or not");
            case 2 ->
                any("<think>", "")
                    + IN_REASONING
                    + " hm".repeat(random.nextInt(4000))
                    + "</think>"
                    + answer;
            default -> answer;
          };
      model.finish = kind == 0 ? FinishReason.LENGTH : FinishReason.STOP;
      long unreadable = yard.dialogue.modelStats().unreadable();
      model.replies.add(reply);
      yard.dialogue.say(Yard.PAT, Yard.ADA, "hm");
      do {
        yard.engine.tick(ofMillis(500));
      } while (yard.dialogue.isWaiting(Yard.PAT));
      if (kind < 2) {
        assertThat(yard.dialogue.modelStats().unreadable())
            .as("reply %d", i)
            .isEqualTo(unreadable + 1);
      }
      assertThat(yard.ran).noneMatch(use -> use.contains("place=7003"));
      assertThat(yard.ran)
          .as("seed %d, reply %d: %s", SEED, i, reply)
          .allMatch(ALLOWED.asMatchPredicate());
      assertThat(yard.said())
          .allMatch(
              line ->
                  line.length() <= 280
                      && line.chars().noneMatch(c -> Character.isISOControl(c) || c == 0x202e));
      yard.ran.forEach(use -> used.add(use.split(" ", -1)[1]));
      yard.ran.clear();
      yard.lines.clear();
      model.requests.clear();
    }
    Dialogue.ModelStats stats = yard.dialogue.modelStats();
    assertThat(stats.calls()).isEqualTo(10_000);
    assertThat(stats.failed()).isZero();
    assertThat(stats.unreadable()).isGreaterThan(1000);
    assertThat(stats.refused()).isGreaterThan(1000);
    assertThat(used).containsExactly("fetch", "go", "split", "stock", "wave");
    assertThat(yard.engine.stats().faults()).isZero();
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String value() {
    return any(
        "7001",
        "'7001'",
        "2",
        "'Bo'",
        "'#2'",
        "-9e99",
        "1e999",
        "99999999999999999999999",
        "'NaN'",
        "'Infinity'",
        "0.4",
        "null",
        "true",
        "''",
        "'well'",
        "'castle'",
        "'12,4,0'",
        "'java.lang.Runtime'",
        "'${env:HOME}'",
        "'%s%n'",
        "[]",
        "{'id':2}",
        "'\\u0000\\u001b[2J\\n\\u202e\\ud800'",
        "'" + "long ".repeat(100) + "'");
  }

  private String call() {
    String name = any("fetch", "go", "wave", "stock", "burn", "split");
    StringBuilder call =
        new StringBuilder("{'do':")
            .append(
                random.nextInt(8) > 0
                    ? "'" + name + "'"
                    : any("'BURN'", "'burn '", "'yard:walk'", "'stop'", value()));
    for (String argument : ARGUMENTS.get(name)) {
      call.append(",'")
          .append(argument)
          .append("':")
          .append(random.nextBoolean() ? GOOD.get(argument) : value());
    }
    return call
        + (random.nextInt(8) > 0
            ? ""
            : ",'" + any("entity", "from", "not", "@class", "do") + "':" + value())
        + "}";
  }

  private String flatStep() {
    String name = any("fetch", "go", "wave", "stock", "burn", "split");
    return "{'do':'%s','args':[%s],'as':%s}"
        .formatted(
            name,
            ARGUMENTS.get(name).stream()
                .map(
                    argument ->
                        "{'name':%s,'value':%s}"
                            .formatted(
                                random.nextInt(8) > 0 ? "'" + argument + "'" : any("'do'", value()),
                                random.nextBoolean() ? GOOD.get(argument) : value()))
                .collect(Collectors.joining(",")),
            random.nextBoolean()
                ? "'step'"
                : any(
                    "'look'",
                    "'if'",
                    "'then'",
                    "'else'",
                    "'repeat'",
                    "'until'",
                    "'until_not'",
                    value()));
  }

  private String steps(int depth) {
    return IntStream.range(0, random.nextInt(40) == 0 ? 30 / depth : 1 + random.nextInt(2))
        .mapToObj(
            i ->
                switch (depth > 5 ? 9 : random.nextInt(12)) {
                  case 0 ->
                      "{'if':"
                          + call()
                          + ",'then':"
                          + steps(depth + 1)
                          + ",'else':"
                          + steps(depth + 1)
                          + "}";
                  case 1 -> "{'repeat':" + steps(depth + 1) + ",'until':" + call() + "}";
                  default -> call();
                })
        .collect(Collectors.joining(",", "[", "]"));
  }

  private String reply() {
    return "{'say':["
        + value()
        + "],"
        + switch (random.nextInt(10)) {
          case 0 -> "'look':" + call();
          case 1 -> "'" + any("stop", "steps", "look", "exec") + "':" + value();
          case 2 -> "'seconds':" + value() + ",'steps':" + steps(1);
          case 3, 4, 5 ->
              "'steps':[" + flatStep() + (random.nextBoolean() ? "" : "," + flatStep()) + "]";
          default -> "'steps':" + steps(1);
        }
        + "}";
  }

  private String damage(String reply) {
    int at = random.nextInt(reply.length());
    return switch (random.nextInt(20)) {
      case 0 -> reply.substring(0, at);
      case 1 -> reply.substring(at);
      case 2 -> reply.substring(0, at) + (char) random.nextInt(128) + reply.substring(at + 1);
      case 3 -> "```json\n" + reply + "\n```";
      case 4 ->
          any("", "Certainly!", "{}", "{\"steps\":" + "[".repeat(5000), reply + " ".repeat(9000));
      default -> reply;
    };
  }
}
