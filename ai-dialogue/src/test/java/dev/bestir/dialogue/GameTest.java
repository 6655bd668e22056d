package dev.bestir.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  private static final String NAME = "noughts and crosses";
  private final Yard yard = new Yard();

  @Test
  void aPlayerPlaysAnNpcToTheEnd() {
    assertThat(yard.ask("let's play noughts and crosses", 3))
        .endsWith("Let's play noughts and crosses. [1 2 3] [4 5 6] [7 8 9] Your move.");
    assertThat(yard.ask("top left", 3))
        .singleElement()
        .asString()
        .startsWith("I play")
        .contains("[X ", "O");
    assertThat(yard.ask("1", 3)).singleElement().asString().startsWith("You can't play that.");
    for (int square = 2; yard.dialogue.isPlaying(Yard.PAT); square++) {
      assertThat(square).isLessThan(10);
      yard.ask("I'll take " + square, 3);
    }
    assertThat(yard.said()).last().asString().matches(".*(I win|You win|a draw)\\.");
  }

  @Test
  void twoNpcsStandAndPlayAcrossASaveAndThenPart() {
    assertThat(yard.dialogue.startGame(NAME, Yard.ADA, Yard.BO).isRefused()).isFalse();
    assertThat(yard.dialogue.startGame(NAME, Yard.PAT, Yard.BO).isRefused()).isTrue();
    yard.pass(3);
    assertThat(yard.ada.goal()).isEqualTo("Converse");
    Yard loaded = new Yard();
    loaded.engine.load(yard.engine.save());
    yard.pass(9);
    loaded.pass(9);
    assertThat(yard.said()).hasSizeBetween(5, 9).last().asString().matches(".*(I win|a draw)\\.");
    assertThat(loaded.engine.digest()).isEqualTo(yard.engine.digest());
    assertThat(yard.ada.goal()).isEqualTo("Potter");
  }

  @Test
  void twoPlayersMoveByCommandInTurn() {
    yard.dialogue.startGame("Tic-Tac-Toe", Yard.PAT, Yard.SAM);
    assertThat(yard.dialogue.command(Yard.SAM, "5").words()).isEqualTo("It isn't your turn.");
    for (int move = 0; move < 5; move++) {
      yard.dialogue.command(move % 2 == 0 ? Yard.PAT : Yard.SAM, "14253".substring(move, move + 1));
    }
    yard.pass(5);
    assertThat(yard.said())
        .contains("I play 3. [X X X] [O O 6] [7 8 9] I win.", "[X X X] [O O 6] [7 8 9] You win.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "danger", "detach", "silence", "errand"})
  void aGameEndsOn(String event) {
    yard.ask("play", 3);
    assertThat(yard.dialogue.isPlaying(Yard.PAT)).isTrue();
    switch (event) {
      case "stop" -> yard.ask("stop", 0);
      case "danger" -> yard.ada.facts().set(Yard.DANGER, true);
      case "detach" -> yard.ada.detach();
      case "errand" -> yard.ask("go to the mill", 0);
      default -> yard.pass(120);
    }
    yard.pass(1);
    assertThat(yard.dialogue.isPlaying(Yard.PAT)).isFalse();
  }

  @Test
  void theRouterOffersIdleMatchingNpcsInTurnAndWithinItsBounds() {
    List<Long> started = new ArrayList<>();
    Activity whistling =
        new Activity() {
          @Override
          public boolean matches(Context npc) {
            return npc.entity() % 2 == 0;
          }

          @Override
          public long choose(Context npc) {
            return npc.entity() == 12 ? Key.NONE : npc.entity() + 1;
          }

          @Override
          public void start(Dialogue dialogue, Agent npc, long choice) {
            started.add(choice - 1);
          }
        };
    Yard busy =
        new Yard(
            settings -> {},
            Domain.of("more", words -> words.contributes(Activity.SERVICE, whistling)));
    LongStream.range(10, 210).forEach(npc -> busy.engine.attach(npc, "worker"));
    busy.engine.agent(10).order(Order.hold());
    busy.pass(1);
    assertThat(started).hasSize(4);
    busy.pass(50);
    assertThat(started)
        .hasSize(99)
        .doesNotHaveDuplicates()
        .doesNotContain(10L, 12L)
        .allMatch(npc -> npc % 2 == 0);
  }
}
