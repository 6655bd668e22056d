package dev.bestir.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Order;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  @Test
  void staysForASlowTalkGreetsOnceAndDropsTheReplyThatDangerOvertakes() {
    Script model =
        Script.slow(
            "{'say':['Fine weather.']}",
            "{'say':['Off I go'],'steps':[{'do':'go','place':'mill'}]}");
    Yard yard = model.yard();
    yard.dialogue.say(Yard.PAT, Yard.ADA, "how are things?");
    yard.pass(5);
    model.answer();
    yard.pass(15);
    yard.dialogue.say(Yard.PAT, Yard.ADA, "go to the mill");
    yard.pass(2);
    assertThat(yard.finished).doesNotContain("1 Potter").contains("2 Potter");
    assertThat(yard.ada.posture().name()).isEqualTo("talking");

    yard.ada.facts().set(Yard.DANGER, true);
    yard.tick();
    model.answer();
    yard.pass(3);
    assertThat(yard.ada.goal()).isEqualTo("Flee");
    yard.ada.facts().set(Yard.DANGER, false);
    yard.pass(3);

    assertThat(model.requests).hasSize(2);
    assertThat(yard.said()).containsExactly("Hello.", "Fine weather.", "Not now!");
    assertThat(yard.ran).isEmpty();
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }

  @Test
  void goesBackToItsRoutineWhenThePlayerFallsSilentOrSaysGoodbye() {
    Yard yard = new Yard();
    yard.ask("hello", 29);
    assertThat(yard.ada.goal()).isEqualTo("Converse");
    yard.pass(2);
    assertThat(yard.ada.goal()).isEqualTo("Potter");
    assertThat(yard.ask("hello", 2)).containsExactly("Hello.");
    yard.ask("bye", 0.5);
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }

  @Test
  void talkLeavesTheHostsOrderAlone() {
    Yard yard = new Yard();
    int order = yard.ada.order(Order.hold());
    yard.ask("hello", 40);
    assertThat(yard.ada.orderOutcome(order)).isNull();
  }

  @Test
  void threeLinesArriveLikeSpeech() {
    Yard yard = new Script("{'say':['One.','Two.','Three.','Four.']}").yard();
    assertThat(yard.ask("count", 10)).containsExactly("Hello.", "One.", "Two.", "Three.");
    assertThat(yard.lines)
        .extracting(line -> line.time() - yard.lines.get(0).time())
        .containsExactly(0L, 1000L, 2000L, 3000L);
  }

  @Test
  void aFloodFillsOnlyItsOwnLaneAndDelaysNoOtherNpc() {
    Yard calm = new Yard();
    Yard flooded = new Yard();
    assertThat(
            IntStream.range(0, 1000)
                .filter(i -> flooded.dialogue.say(Yard.PAT, Yard.ADA, "help"))
                .count())
        .isEqualTo(24);
    for (Yard yard : List.of(calm, flooded)) {
      yard.pass(3);
      assertThat(yard.dialogue.say(Yard.SAM, Yard.BO, "go to the mill")).isTrue();
      yard.pass(8);
    }
    assertThat(flooded.lines)
        .filteredOn(line -> line.speaker() == Yard.BO)
        .hasSize(3)
        .isEqualTo(calm.lines);

    flooded.dialogue.say(Yard.SAM, Yard.ADA, "go to the shed");
    flooded.tick();
    assertThat(flooded.ran).endsWith("1 go place=7001");
  }

  @Test
  void withTheModelHangingEveryoneGoesOnAndThreadsAreBounded() {
    Script model = Script.slow();
    Yard yard = model.yard();
    for (long npc = 10; npc < 40; npc++) {
      yard.engine.attach(npc, "worker");
      yard.dialogue.say(1000 + npc, npc, "go to the mill");
    }
    yard.pass(30);
    assertThat(model.waiting).hasSize(4);
    assertThat(yard.ran).hasSize(30);
    yard.engine.forEachAgent(npc -> assertThat(yard.engine.agent(npc).goal()).isEqualTo("Potter"));
    yard.ask("go to the shed", 1.5);
    assertThat(yard.ran).endsWith("1 go place=7001");
  }

  @Test
  void onePlayerCannotTakeEveryThread() {
    Script model = Script.slow();
    Yard yard = model.yard();
    for (int i = 0; i < 8; i++) {
      yard.ask("well?", 2);
      yard.ask("stop", 2);
    }
    assertThat(model.waiting).hasSize(1);
  }

  @Test
  void overTheRateLimitTheRulesAnswer() {
    Script model = new Script("{'say':['One.']}", "{'say':['Two.']}", "{'say':['Three.']}");
    Yard yard = new Yard(settings -> settings.model(model, model).callsPerMinute(2));
    yard.ask("well?", 3);
    yard.ask("well?", 3);
    assertThat(yard.ask("how many logs?", 30)).containsExactly("The shed has 4.");
    assertThat(yard.ask("well?", 3)).contains("Three.");
  }

  @Test
  void historyIsBoundedPrivateAndForgottenWithThePlayer() {
    Yard yard = new Yard();
    for (int i = 0; i < 20; i++) {
      yard.ask("secret " + i, 2);
    }
    assertThat(yard.dialogue.history(Yard.ADA, Yard.PAT)).hasSize(12).contains("> secret 19");
    yard.engine.gone(Yard.PAT);
    yard.ask("hello", 2);
    assertThat(yard.dialogue.history(Yard.ADA, Yard.PAT)).containsExactly("> hello", "< Hello.");
    for (long player = 200; player < 216; player++) {
      yard.dialogue.say(player, Yard.ADA, "hello");
    }
    yard.pass(1);
    assertThat(yard.dialogue.history(Yard.ADA, Yard.PAT)).isEmpty();
    assertThat(yard.dialogue.history(Yard.ADA, 215)).containsExactly("> hello", "< Hello.");
  }

  @Test
  void refusesBlankAndOverlongLines() {
    Dialogue dialogue = new Yard().dialogue;
    assertThat(dialogue.say(Yard.PAT, Yard.ADA, " \n\u0007")).isFalse();
    assertThat(dialogue.say(Yard.PAT, Yard.ADA, "a".repeat(281))).isFalse();
    assertThat(dialogue.say(Yard.PAT, Yard.ADA, "a".repeat(280))).isTrue();
  }
}
