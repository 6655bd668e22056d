package dev.bestir.dialogue;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Trees;
import org.junit.jupiter.api.Test;

class CapabilityTest {
  private static Domain offering(Capability capability) {
    return Domain.of("more", words -> words.contributes(Capability.SERVICE, capability));
  }

  @Test
  void aPlayersCommandAndAnNpcsIntentMeetTheSameCooldown() {
    Yard yard = new Yard();
    assertThat(yard.dialogue.command(Yard.PAT, "wave to me").isRefused()).isFalse();
    assertThat(yard.dialogue.command(Yard.PAT, "wave to me").words())
        .isEqualTo("I can't wave again for 10 s.");
    yard.ask("wave to me", 4);
    assertThat(yard.ask("wave to me", 7)).containsExactly("I can't wave again for 6 s.");
    assertThat(yard.dialogue.command(Yard.PAT, "wave to me").isRefused()).isFalse();
    assertThat(yard.ran)
        .containsExactly("100 wave person=100", "1 wave person=100", "100 wave person=100");
  }

  @Test
  void aPlayerCannotCommandWhatTheHostForbidsOrBeOrdered() {
    Yard yard = new Yard();
    assertThat(yard.dialogue.command(Yard.PAT, "burn").isRefused()).isTrue();
    assertThat(yard.ran).isEmpty();
    assertThat(yard.dialogue.command(Yard.PAT, "go to the mill").words())
        .isEqualTo("Only an NPC can be sent to do that.");
  }

  @Test
  void theHostDecidesWhoMayAsk() {
    Yard yard = new Yard();
    yard.forbidden.add("100 go");
    yard.ask("go to the mill", 3);
    yard.dialogue.say(Yard.SAM, Yard.ADA, "go to the shed");
    yard.pass(3);
    assertThat(yard.ran).containsExactly("1 go place=7001");
  }

  @Test
  void aCapabilityThatThrowsIsAReportedFaultAndARefusal() {
    Yard yard =
        new Yard(
            settings -> {},
            offering(
                Capability.deed(
                    "juggle",
                    "Juggle.",
                    request -> {
                      throw new IllegalStateException("dropped it");
                    })));
    yard.dialogue.say(Yard.PAT, Yard.ADA, "juggle");
    yard.dialogue.say(Yard.SAM, Yard.BO, "go to the mill");
    assertThatThrownBy(yard::tick).hasStackTraceContaining("dropped it");
    assertThat(yard.ran).containsExactly("2 go place=7004");
    yard.pass(3);
    assertThat(yard.said()).contains("I can't do that just now.");
  }

  @Test
  void aCapabilityMayDetachItsOwnActor() {
    Yard yard =
        new Yard(
            settings -> {},
            offering(
                Capability.deed(
                    "vanish",
                    "Vanish.",
                    request -> {
                      request.agent().detach();
                      return Outcome.done("Poof.");
                    })));
    assertThat(yard.ask("vanish, then go to the mill", 3)).isEmpty();
    assertThat(yard.ran).isEmpty();
    assertThat(yard.dialogue.isWaiting(Yard.PAT)).isFalse();
  }

  @Test
  void setUpFaultsAreNamed() {
    assertThatThrownBy(
            () ->
                new Yard(
                    settings -> {},
                    offering(Capability.deed("Fetch", "", request -> Outcome.done("")))))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("'Fetch' is taken");
    Yard yard = new Yard();
    assertThatThrownBy(() -> Dialogue.builder(yard.engine, yard).build())
        .hasMessageContaining("already");
    Engine bare =
        Engine.builder()
            .domain(
                Domain.of("bare", words -> words.goal("Rest").runs(Trees.waitFor(ofSeconds(1)))))
            .profiles(Profiles.ofText("a.yaml", "{identifier: a, goals: [Rest]}"))
            .build();
    assertThatThrownBy(() -> Dialogue.builder(bare, yard).build())
        .hasMessageContaining("Dialogue.domain()");
    assertThatThrownBy(() -> Argument.number("do", 1, 2)).hasMessageContaining("can't be called");
    assertThatThrownBy(() -> Dialogue.builder(bare, yard).rounds(0))
        .hasMessageContaining("from 1 to 16");
  }
}
