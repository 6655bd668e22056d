package dev.bestir.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StopTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stop",
        "STOP!",
        "Ada, please stop",
        "can you please stop",
        "no, don't, stop!",
        "never mind",
        "That’s enough",
        "stop following me"
      })
  void aStopWorksOnTheNextTickWithoutTheModel(String line) {
    Script model = new Script("{'steps':[{'do':'go','place':'mill'},{'do':'fetch','item':'log'}]}");
    Yard yard = model.yard();
    yard.ask("off you go", 1);
    assertThat(yard.ada.action()).isEqualTo("walk");
    yard.ask(line, 0.05);
    assertThat(yard.ada.action()).isEqualTo("Converse");
    yard.pass(10);
    assertThat(yard.said()).containsExactly("I've stopped.");
    assertThat(yard.ran).hasSize(1);
    assertThat(model.requests).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "don't stop",
        "Do not stop!",
        "please dont ever stop",
        "never stop",
        "why did you stop?",
        "unstoppable",
        "don't leave me alone",
        "did you get lost?",
        "I will go away",
        "is that enough logs?"
      })
  void isNotAStop(String line) {
    Yard yard = new Yard();
    yard.ask("go to the mill", 1);
    yard.ask(line, 5);
    assertThat(yard.finished).contains("1 walk");
  }

  @Test
  void passesAndClearsFullLanesButKeepsWhatIsSaidAfterIt() {
    Yard yard = new Yard();
    for (int i = 0; i < 30; i++) {
      yard.dialogue.say(Yard.PAT, Yard.ADA, "go to the mill");
      yard.dialogue.speak(Yard.ADA, Yard.PAT, "and another thing");
    }
    assertThat(yard.dialogue.say(Yard.PAT, Yard.ADA, "stop")).isTrue();
    yard.dialogue.say(Yard.SAM, Yard.ADA, "go to the shed");
    yard.pass(30);
    assertThat(yard.ran).containsExactly("1 go place=7001");
    assertThat(yard.said()).startsWith("I've stopped.").doesNotContain("and another thing");
  }

  @Test
  void theHostsWordsReplaceOurs() {
    Yard yard = new Yard(settings -> settings.stopWords(List.of("arrête"), List.of("ne")));
    yard.ask("go to the mill, then go to the shed", 1);
    yard.ask("stop", 1);
    yard.ask("ne t' arrête pas", 1);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isTrue();
    yard.ask("ARRETE !", 0.05);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isFalse();
  }

  @Test
  void theModelMaySendAStopOnlyForThoseWhoMay() {
    Yard yard =
        new Script("{'steps':[{'do':'go','place':'mill'}]}", "{'stop':true}", "{'stop':true}")
            .yard();
    yard.forbidden.add("101 stop");
    yard.ask("off you go", 1.5);
    yard.dialogue.say(Yard.SAM, Yard.ADA, "leave off");
    yard.pass(0.5);
    yard.dialogue.say(Yard.SAM, Yard.ADA, "stop");
    yard.pass(0.5);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isTrue();
    yard.ask("leave off", 0.5);
    assertThat(yard.dialogue.isWorking(Yard.ADA)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"stop", "death", "detach", "id reused", "player left", "player gone", "load"})
  void aReplyIsDroppedAfter(String event) {
    Script model = Script.slow("{'say':['Off I go'],'steps':[{'do':'go','place':'mill'}]}");
    Yard yard = model.yard();
    byte[] before = yard.engine.save();
    yard.ask("go to the mill", 2);
    model.answer();
    switch (event) {
      case "stop" -> yard.dialogue.say(Yard.PAT, Yard.ADA, "stop");
      case "death" -> yard.ada.setState(Agent.State.DYING);
      case "detach" -> yard.ada.detach();
      case "player left" -> yard.dialogue.leave(Yard.PAT);
      case "player gone" -> yard.engine.gone(Yard.PAT);
      case "load" -> yard.engine.load(before);
      default -> {
        yard.engine.gone(Yard.ADA);
        yard.engine.attach(Yard.ADA, "worker");
      }
    }
    yard.pass(30);
    assertThat(yard.ran).isEmpty();
    assertThat(yard.said()).doesNotContain("Off I go");
    assertThat(yard.dialogue.modelStats().dropped()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "leave me alone",
        "Ada, go away!",
        "could you just buzz off",
        "quit following me",
        "don't follow me",
        "I'd like some privacy"
      })
  void anNpcThatIsSentAwayStopsAndGoesBackToItsRoutine(String line) {
    Yard yard = new Script("{'steps':[{'do':'go','place':'mill'}]}").yard();
    yard.ask("off you go", 1);
    assertThat(yard.ask(line, 2)).containsExactly("I've stopped.");
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }
}
