package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.THING;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.waitUntil;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Claim;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GoneEntitiesTest {
  private static final Group PACK = Group.of("pack");
  private static final EntityKey SMITH = Key.ofEntity("smith");
  private static final EntityKey PREY = Key.ofEntity("prey").sharedBy(PACK);
  private static final EntityKey KING = Key.ofEntity("king").sharedByZone();
  private static final Claim FRUIT = Claim.ofEntities("fruit");

  private final Rig rig = Rig.strict();
  private final List<Long> things = new ArrayList<>(List.of(100L, 200L));

  private ActionBuilder useAThing(Vocabulary words) {
    words.goal("Use").wants(DONE.isTrue());
    return words
        .action("use")
        .forEach(THING, (context, out) -> things.forEach(thing -> out.offer(thing, (double) thing)))
        .effect(DONE.set(true));
  }

  private void delete(long thing) {
    things.remove(thing);
    rig.engine().gone(thing);
  }

  private static String argument(Agent agent) {
    return agent.explain().plan().get(0).arguments();
  }

  @Test
  void twoAgentsHeadingForADeletedAppleFailAsTargetGoneAndReplan() {
    rig.boot("Use", "use", words -> useAThing(words).runs(rig.busy("walk")));
    List<Agent> both = rig.attachAll(2);
    rig.run(1);

    delete(100);
    both.forEach(
        agent ->
            assertThat(agent.explain().toString()).contains("Use: running").doesNotContain("#100"));
    rig.tick();

    assertThat(rig.diary).contains("failed use, target gone", "2: failed use, target gone");
    both.forEach(agent -> assertThat(argument(agent)).isEqualTo("thing #200"));
  }

  @Test
  void aBuilderWaitingForARemovedSmithFailsOnItsNextTurnAndLooksElsewhere() {
    Agent builder =
        rig.start("Use", "use", words -> useAThing(words).runs(waitUntil(DANGER.isTrue())));
    rig.attach(100).setState(Agent.State.PLAYER_CONTROLLED);
    rig.run(5);

    delete(100);

    assertThat(rig.runUntil("failed use, target gone")).isLessThanOrEqualTo(500);
    assertThat(argument(builder)).isEqualTo("thing #200");
    assertThat(rig.engine().agent(100)).isNull();
  }

  @Test
  void aLaterStepWhoseTargetIsGoneFailsWithoutRunning() {
    Agent agent =
        rig.start(
            "Use",
            "use, pause",
            words -> {
              useAThing(words).runs(rig.busy("walk"));
              words.action("pause").runs(seconds(1));
            });
    agent.setPlan(Order.Step.of("pause"), Order.Step.of("use").withEntity(100));
    rig.tick();
    things.clear();
    rig.engine().gone(100);
    rig.run(2);

    assertThat(rig.diary).contains("order 1, target gone").doesNotContain("walk starts");
  }

  @Test
  void aStepThatOutlivesItsTargetGoesOn() {
    rig.start("Use", "use", words -> useAThing(words).outlivesTarget().runs(seconds(2)));
    rig.run(1);
    delete(100);
    rig.run(2);

    assertThat(rig.lines(" use")).containsExactly("begin use", "succeeded use");
  }

  @Test
  void aSleepingTreeNoticesThatAnEntityInItsConditionIsGone() {
    for (EntityKey key : List.of(SMITH, PREY, KING)) {
      Rig each = Rig.strict();
      Agent agent =
          each.start(
              "Wait",
              "",
              words -> {
                words.hostWrites(key);
                words.groups(PACK);
                words.goal("Wait").runs(guard(key.isKnown(), anHour()));
              });
      agent.join(PACK, 5);
      agent.facts().set(key, 100);
      each.run(1);

      each.engine().gone(100);

      assertThat(each.runUntil("failed Wait, failed")).as(key.name()).isLessThanOrEqualTo(500);
    }
  }

  @Test
  void havingGivenUpOnAThingThatIsNowGoneBarsNoOther() {
    things.remove(200L);
    Agent agent =
        rig.start(
            "Use",
            "use",
            words ->
                useAThing(words)
                    .runs(
                        leaf(
                            "try",
                            context ->
                                context.get(THING) == 100
                                    ? context.giveUp(Reason.FAILED)
                                    : Status.RUNNING)));
    rig.tick();
    delete(100);
    things.add(200L);

    assertThat(rig.runUntil("begin use")).isLessThanOrEqualTo(300);
    assertThat(agent.explain().setAside()).isEmpty();
  }

  @Test
  void aRecycledIdIsFreeOfItsLastOwnersClaimsAtOnce() {
    things.remove(200L);
    rig.tier = Detail.BACKGROUND;
    rig.start("Use", "use", words -> useAThing(words).claims(FRUIT, THING).runs(anHour()));
    rig.tick();

    rig.engine().gone(100);
    assertThat(FRUIT.available(rig.engine().context(), 100)).isEqualTo(1);
    Agent second = rig.attach(2);
    rig.tick();
    assertThat(second.action()).isEqualTo("use");

    // The first lets go of the old fruit, which must not free the new one.
    rig.runUntil("failed use, target gone");
    assertThat(FRUIT.available(rig.engine().context(), 100)).isZero();
  }

  @Test
  void goneForgetsEveryReferenceAndUnloadedKeepsThem() {
    Cell.OfLong friend = Cell.ofEntity("friend").perAgent();
    Memory met = Memory.ofEntities("met", 4, Duration.ofHours(1));
    Agent agent =
        rig.start(
            "",
            "",
            words -> {
              words.hostWrites(SMITH, PREY, KING);
              words.cells(friend);
              words.memories(met);
            });
    agent.join(PACK, 5);
    Stream.of(SMITH, PREY, KING).forEach(key -> agent.facts().set(key, 100));
    Supplier<Context> mind = () -> requireNonNull(rig.engine().context().other(1));
    friend.set(mind.get(), 100);
    met.remember(mind.get(), 100, 7);
    Supplier<List<Long>> references =
        () ->
            List.of(
                agent.facts().get(SMITH),
                agent.facts().get(PREY),
                rig.engine().facts().get(KING),
                friend.get(mind.get()));

    rig.attach(100).detach();
    assertThat(references.get()).containsOnly(100L);
    assertThat(met.count(mind.get())).isEqualTo(1);

    rig.engine().gone(100);
    assertThat(references.get()).containsOnly(Key.NONE);
    assertThat(met.count(mind.get())).isZero();
  }

  @Test
  void referencesStayRightWhileThousandsOfIdsAreRecycled() {
    rig.boot("", "", words -> words.hostWrites(SMITH, PREY));
    List<Agent> agents = rig.attachAll(1500);
    agents.forEach(agent -> agent.join(PACK, agent.entity()));
    // No turn reads a suspended agent, so only the sweep clears it before its graves are dropped.
    agents.subList(700, 1500).forEach(agent -> agent.setState(Agent.State.SUSPENDED));
    Map<Agent, Long> expected = new HashMap<>();
    Random random = new Random(1);

    for (int tick = 0; tick < 200; tick++) {
      Set<Long> gone = random.longs(100, 10_000, 30_000).boxed().collect(Collectors.toSet());
      gone.forEach(rig.engine()::gone);
      expected.replaceAll((agent, entity) -> gone.contains(entity) ? Key.NONE : entity);
      for (int i = 0; i < 10; i++) {
        Agent agent = agents.get(random.nextInt(agents.size()));
        long entity = random.nextLong(10_000, 30_000);
        agent.facts().set(SMITH, entity);
        agent.facts().set(PREY, entity);
        expected.put(agent, entity);
      }
      rig.tick();
    }

    assertThat(Collections.frequency(expected.values(), Key.NONE)).isBetween(200, 900);
    expected.forEach(
        (agent, entity) ->
            assertThat(List.of(agent.facts().get(SMITH), agent.facts().get(PREY)))
                .containsOnly(entity));
  }

  /** A month of arrows, at 400 a second, takes the tombstones' numbers half-way round. */
  @Test
  @Tag("slow")
  void aLivingOwnerOfARecycledIdOutlastsABillionOtherRemovals() {
    Engine engine = rig.boot("", "", words -> words.hostWrites(SMITH));
    Agent pet = rig.attach(1);
    engine.gone(500);
    pet.facts().set(SMITH, 500);

    for (int round = 0; round <= 1025; round++) {
      for (int arrow = 0; arrow < 1 << 20; arrow++) {
        engine.gone(7);
      }
      rig.tick();
      assertThat(pet.facts().get(SMITH)).isEqualTo(500);
    }
  }
}
