package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.SMITH;
import static dev.bestir.engine.saving.Smithy.profiles;
import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
  private static final String IDLER = "{identifier: idler, goals: [Doze]}";
  private static final String RETIRED_SMITH = IDLER.replace("idler", "smith");

  private final Smithy smithy = new Smithy();

  @Test
  void newNumbersTakeEffectAndTheWalkGoesOn() {
    Smithy unbroken = new Smithy();
    ticked(unbroken.workshop(), 70);
    Engine engine = ticked(smithy.workshop(), 10);

    engine.reload(profiles(SMITH.replace("}", ", skill: 7}")));

    assertThat(engine.agent(1).facts().get(Smithy.SKILL)).isEqualTo(7);
    assertThat(engine.profile("smith")).containsEntry("skill", 7);
    ticked(engine, 60);
    assertThat(smithy.trace).isEqualTo(unbroken.trace);
  }

  @Test
  void aReloadPreparedOnAnotherThreadDuringATickEqualsAPlainOne(@TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("smith.yaml"), SMITH.replace("}", ", skill: 7}"));
    Engine plain = ticked(new Smithy().workshop(), 11);
    plain.reload(Profiles.at(file));
    Engine engine = ticked(smithy.workshop(), 10);
    List<Engine.PreparedReload> prepared = new ArrayList<>();
    smithy.whileWalking =
        context ->
            prepared.add(
                CompletableFuture.supplyAsync(() -> engine.prepareReload(Profiles.at(file)))
                    .join());
    ticked(engine, 1);
    smithy.whileWalking = context -> {};
    Files.delete(file);
    assertThat(engine.agent(1).facts().get(Smithy.SKILL)).isOne();

    engine.reload(prepared.get(0));

    assertThat(engine.agent(1).facts().get(Smithy.SKILL)).isEqualTo(7);
    assertThat(ticked(engine, 60).digest()).isEqualTo(ticked(plain, 60).digest());
  }

  @Test
  void aPreparedReloadIsCheckedAgainstTheEngineThatAppliesIt() {
    Engine engine = smithy.engine();
    Engine.PreparedReload idlersOnly = engine.prepareReload(profiles(IDLER));
    engine.attach(1, "smith");

    assertThatThrownBy(() -> engine.prepareReload(profiles("{identifier: x, goals: [Nap]}")))
        .isInstanceOf(SetupException.class);
    assertThatThrownBy(() -> engine.reload(idlersOnly))
        .hasMessageContaining("no profile for the archetype 'smith'");
    assertThatThrownBy(() -> smithy.engine().reload(idlersOnly))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(engine.archetypes()).containsExactly("smith");
  }

  @Test
  void removingTheRunningGoalCancelsThePlanFreesClaimsAndKeepsMemories() {
    Engine engine = ticked(smithy.workshop(), 10);
    assertThat(Smithy.ANVILS.available(engine.context(), 101)).isZero();

    engine.inbox().post(zone -> zone.reload(profiles(RETIRED_SMITH)));
    ticked(engine, 1);

    assertThat(smithy.trace)
        .endsWith(
            "500 #1 walk cancelled",
            "smith #1 walk CANCELLED: archetype changed",
            "smith #1 starts Doze");
    assertThat(Smithy.ANVILS.available(engine.context(), 101)).isOne();
    assertThat(Smithy.FORGES.subject(engine.context().other(1), 0)).isEqualTo(101);
    assertThat(engine.agent(3).goal()).isEqualTo("Hold");
  }

  @Test
  void anOrderForAnActionThatIsGoneEnds() {
    Engine engine = smithy.workshop();
    int order = engine.agent(1).setPlan(Order.Step.of("walk"), Order.Step.of("heat"));
    List<Reason> heard = new ArrayList<>();
    engine.addListener(
        new Listener() {
          @Override
          public void orderEnded(long entity, int number, Reason reason) {
            heard.add(reason);
          }
        });

    ticked(engine, 5).reload(profiles("{identifier: smith, goals: [Doze], actions: [walk]}"));

    assertThat(heard).containsExactly(Reason.ARCHETYPE_CHANGED);
    assertThat(engine.agent(1).orderOutcome(order)).isEqualTo(Reason.ARCHETYPE_CHANGED);
    assertThat(ticked(engine, 1).agent(1).goal()).isEqualTo("Doze");
  }

  @Test
  void aBadEditChangesNothingAndSaysWhatIsWrong() {
    Engine engine = ticked(smithy.workshop(), 10);
    long digest = engine.digest();

    assertThatThrownBy(() -> engine.reload(profiles(IDLER, SMITH.replace("Forge", "Forje"))))
        .isInstanceOf(SetupException.class)
        .hasMessageContainingAll("1.yaml:1", "did you mean");
    assertThatThrownBy(() -> engine.reload(profiles(IDLER)))
        .isInstanceOf(SetupException.class)
        .hasMessage("There is no profile for the archetype 'smith', which 2 agents have");

    assertThat(engine.digest()).isEqualTo(digest);
    assertThat(engine.archetypes()).containsExactly("smith");
  }

  @Test
  void aLeafChangesItsOwnArchetypeAtTheTickBoundaryAfterItIsCancelled() {
    Engine engine = smithy.builder(SMITH, IDLER).strict().build();
    Agent agent = engine.attach(1, "smith");
    ticked(engine, 5);
    smithy.whileWalking =
        context -> {
          agent.setArchetype("idler");
          smithy.trace.add("still a " + agent.archetype());
        };

    ticked(engine, 1);

    assertThat(agent.archetype()).isEqualTo("idler");
    ticked(engine, 1);
    assertThat(smithy.trace)
        .containsOnlyOnce("still a smith", "300 #1 walk cancelled")
        .endsWith("smith #1 walk CANCELLED: archetype changed", "idler #1 starts Doze");
    assertThatThrownBy(() -> agent.setArchetype("idlr")).hasMessageContaining("'idler'?");
  }

  @Test
  void anArchetypeOfOtherDomainsKeepsWhatBothHaveAndStartsTheRest() {
    RealKey rage = Key.ofReal("rage").initially(0);
    Cooldown howl = Cooldown.of("howl");
    Domain wolves =
        Domain.of(
            "wolves",
            words -> {
              words.drive(rage).startsBetween(10, 20);
              words.goal("Prowl").runs(Trees.waitFor(ofSeconds(9)));
              words.onAttach(wolf -> smithy.trace.add("grows fur"));
              words.onDetach(wolf -> smithy.trace.add("sheds"));
            });
    Engine engine =
        smithy.builder(SMITH, "{identifier: wolf, goals: [Prowl]}").domain(wolves).strict().build();
    Agent agent = engine.attach(1, "smith");
    agent.join(Smithy.GUILD, 9);
    engine.attach(2, "smith").join(Smithy.GUILD, 9);
    howl.start(engine.context().other(1), 60_000);

    agent.setArchetype("wolf");

    assertThat(agent.facts().get(rage)).isBetween(10.0, 20.0);
    assertThat(howl.readyAt(engine.context().other(1))).isEqualTo(60_000);
    assertThat(engine.context().other(2).memberCount(Smithy.GUILD)).isOne();
    assertThat(ticked(engine, 1).agent(1).goal()).isEqualTo("Prowl");
    agent.setArchetype("smith");
    assertThat(smithy.trace).containsSubsequence("grows fur", "sheds");
    assertThat(Smithy.MOTTO.get(engine.context().other(1))).endsWith(" 1");
  }
}
