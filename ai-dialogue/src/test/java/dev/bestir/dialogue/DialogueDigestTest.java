package dev.bestir.dialogue;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins whole conversations. A digest hashes the saved bytes, so it changes with any decision, and
 * with the name or the order of any of dialogue's cells.
 *
 * <p>A refactoring leaves these values alone. A change of behaviour replaces them, and its commit
 * says why.
 */
class DialogueDigestTest {
  private static final long CY = 3;
  private static final List<Long> NPCS = List.of(Yard.ADA, Yard.BO, CY);
  private static final List<Long> PLAYERS = List.of(Yard.PAT, Yard.SAM, 102L);
  private static final List<String> LINES =
      List.of(
          "hello",
          "thanks",
          "bye",
          "stop",
          "what are you doing, and why?",
          "what can you do?",
          "go to the well",
          "the south one",
          "go to the mill, then wave to me, then split some wood",
          "bring five logs from the shed",
          "if there is bread, get it, otherwise go to the shed",
          "how many logs until there is bread, within 8 seconds",
          "wave to me",
          "burn the shed",
          "let's play",
          "top left",
          "5",
          "9");
  private static final List<String> REPLIES =
      List.of(
          "{'say':['Fine weather.','Is it not?']}",
          "{'look':{'do':'stock','item':'logs'}}",
          "{'say':['Off I go.'],'steps':[{'do':'go','place':'mill'},{'do':'wave','person':'me'}]}",
          "{'steps':[{'repeat':[{'do':'split'}],'until':{'do':'stock','item':'bread'}}],'seconds':6}",
          "{'steps':[{'do':'play'}]}",
          "{'steps':[{'do':'burn'}]}",
          "{'stop':true}",
          "Certainly!");

  /** Now and then an idle NPC challenges Ada to a game. */
  private static final Activity CHALLENGE =
      new Activity() {
        @Override
        public long choose(Context npc) {
          return npc.entity() != Yard.ADA && npc.random() < 0.1 ? Yard.ADA : Key.NONE;
        }

        @Override
        public void start(Dialogue dialogue, Agent npc, long choice) {
          dialogue.startGame("tic-tac-toe", npc.entity(), choice);
        }

        @Override
        public Duration rest() {
          return ofSeconds(40);
        }
      };

  @Test
  void aConversationAtEachOfItsStages() {
    Yard yard = new Yard();
    List<String> digests = new ArrayList<>();

    yard.ask("hello", 2);
    assertThat(yard.ada.goal()).isEqualTo("Converse");
    digests.add("talking " + digest(yard));

    assertThat(yard.ask("wave to me", 2)).containsExactly("Hello, me!");
    assertThat(yard.dialogue.command(Yard.SAM, "wave to me").isRefused()).isFalse();
    digests.add("cooling down " + digest(yard));

    yard.ask("go to the mill, then keep fetching 2 logs until there are no logs", 2);
    assertThat(yard.ada.action()).isEqualTo("walk");
    digests.add("walking " + digest(yard));

    yard.pass(5);
    assertThat(yard.delivered()).isEqualTo(2);
    digests.add("in a loop " + digest(yard));

    yard.ask("stop", 2);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isFalse();
    digests.add("stopped " + digest(yard));

    yard.ask("let's play noughts and crosses", 2);
    yard.ask("top left", 3);
    assertThat(yard.dialogue.isPlaying(Yard.PAT)).isTrue();
    digests.add("playing " + digest(yard));

    yard.ada.facts().set(Yard.DANGER, true);
    yard.pass(2);
    assertThat(yard.dialogue.isPlaying(Yard.PAT)).isFalse();
    digests.add("fleeing " + digest(yard));

    assertThat(digests)
        .containsExactly(
            "talking a5ac457b8b0666b1",
            "cooling down c10fcd4d67f2275b",
            "walking 2f60532dca1efe01",
            "in a loop bbbc3865eb73f832",
            "stopped d829a96686b32f87",
            "playing 861c2194e9b84fb",
            "fleeing a177c92e4712fe50");
  }

  /** Lines in transit and prompts aren't saved, so what is said and asked is hashed too. */
  @ParameterizedTest
  @CsvSource({
    "1, false, 662c7d9438a142c5",
    "2, true, 88be2a78b9c5d9d4",
    "3, true, a900fde7c1e0dec7"
  })
  void everyHalfSecondOfRandomTalk(long seed, boolean withModel, String expected) {
    SplittableRandom random = new SplittableRandom(seed);
    Script model = Script.slow();
    Yard yard =
        new Yard(
            settings -> {
              settings.linger(ofSeconds(8)).timeout(ofSeconds(3));
              if (withModel) {
                settings.model(model, model).callsInFlight(2).callsPerMinute(6);
              }
            },
            Domain.of("more", words -> words.contributes(Activity.SERVICE, CHALLENGE)));
    yard.engine.attach(CY, "worker");
    long hash = 0;
    for (int turn = 0; turn < 3000; turn++) {
      actAtRandom(yard, random);
      if (!model.waiting.isEmpty() && random.nextInt(3) == 0) {
        model.replies.add(any(REPLIES, random).replace('\'', '"'));
        model.answer();
      }
      yard.pass(0.5);
      hash = 31 * hash + yard.engine.digest();
      hash = 31 * hash + observations(yard, model).hashCode();
    }

    assertThat(yard.engine.stats().faults()).isZero();
    assertThat(Long.toHexString(hash)).isEqualTo(expected);
  }

  private static void actAtRandom(Yard yard, SplittableRandom random) {
    long player = any(PLAYERS, random);
    long entity = any(NPCS, random);
    Agent npc = yard.engine.agent(entity);
    switch (random.nextInt(150)) {
      case 0 -> npc.facts().set(Yard.DANGER, true);
      case 1 -> npc.setState(Agent.State.SUSPENDED);
      case 2 -> npc.order(Order.hold());
      case 3 -> yard.dialogue.leave(player);
      case 4 -> yard.engine.gone(player);
      case 5 -> yard.engine.load(yard.engine.save());
      case 6 -> {
        yard.engine.gone(entity);
        yard.engine.attach(entity, "worker");
      }
      case 7 -> yard.forbidden.add(player + " " + any(List.of("stop", "wave"), random));
      case 8, 9, 10 -> yard.ran.add(yard.dialogue.command(player, any(LINES, random)).toString());
      case 11, 12, 13, 14, 15, 16, 17, 18 -> {
        npc.facts().set(Yard.DANGER, false);
        npc.setState(Agent.State.ACTIVE);
        yard.forbidden.removeIf(rule -> rule.startsWith(player + " "));
      }
      default -> {
        if (random.nextInt(3) == 0) {
          yard.dialogue.say(player, entity, any(LINES, random));
        }
      }
    }
  }

  /** Returns what the host, the model and an inspector have seen since the last call. */
  private static List<String> observations(Yard yard, Script model) {
    List<String> seen = new ArrayList<>(yard.ran);
    yard.lines.forEach(line -> seen.add(line.toString()));
    model.requests.forEach(request -> request.messages().forEach(each -> seen.add(text(each))));
    seen.add(yard.dialogue.modelStats().toString());
    PLAYERS.forEach(player -> seen.add(String.valueOf(yard.dialogue.isWaiting(player))));
    for (long npc : NPCS) {
      seen.add(yard.engine.lens().panels(yard.engine.context().other(npc)).toString());
    }
    yard.ran.clear();
    yard.lines.clear();
    model.requests.clear();
    return seen;
  }

  private static String text(ChatMessage message) {
    if (message instanceof SystemMessage system) {
      return system.text();
    }
    return message instanceof AiMessage ai ? ai.text() : ((UserMessage) message).singleText();
  }

  private static <T> T any(List<T> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String digest(Yard yard) {
    return Long.toHexString(yard.engine.digest());
  }
}
