package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.tree.Trees.run;
import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CallersTest {
  private static final EntityKey ATTACKER = Key.ofEntity("attacker");

  private final Rig rig = Rig.strict();

  private Agent victim() {
    rig.builder.inboxCapacity(2);
    return rig.start(
        "Fight",
        "",
        words -> {
          words.hostWrites(ATTACKER);
          words.goal("Fight").availableWhen(ATTACKER.isKnown()).runs(anHour());
        });
  }

  private static void onAnotherThread(Runnable code) {
    CompletableFuture.runAsync(code, task -> new Thread(task).start()).join();
  }

  @Test
  void aCallThatOverlapsAnotherThreadsFailsLoudlyAndHarmsNothing() {
    Agent agent = victim();
    Engine engine = rig.engine();
    List<Runnable> calls =
        List.of(
            rig::tick,
            engine::drain,
            () -> rig.attach(2),
            () -> engine.gone(1),
            () -> engine.setCalendar(1, 1),
            agent::detach,
            agent::explain,
            agent::goal,
            () -> agent.facts().get(ATTACKER),
            () -> agent.facts().set(ATTACKER, 5));
    List<Throwable> refusals = new ArrayList<>();
    engine
        .inbox()
        .post(
            inside ->
                calls.forEach(
                    call ->
                        onAnotherThread(
                            () ->
                                refusals.add(
                                    catchThrowableOfType(
                                        IllegalStateException.class, call::run)))));
    rig.tick();

    assertThat(refusals)
        .hasSameSizeAs(calls)
        .allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("one caller at a time"));
    onAnotherThread(rig::tick);
    assertThat(engine.now()).isEqualTo(100);
    assertThat(agent.state()).isEqualTo(Agent.State.ACTIVE);
  }

  @Test
  void aTickFromInsideATickIsRefused() {
    rig.start(run("recurse", context -> rig.tick()));

    assertThatThrownBy(rig::tick).hasMessageContaining("can't be called from inside the engine");
  }

  @Test
  void negativeTimeIsRefusedAndFractionsOfAMillisecondAddUp() {
    victim();
    assertThatThrownBy(() -> rig.engine().tick(ofMillis(-1)))
        .isInstanceOf(IllegalArgumentException.class);
    for (int i = 0; i < 600; i++) {
      rig.engine().tickNanos(16_666_667);
    }

    assertThat(rig.engine().now()).isEqualTo(10_000);
  }

  @Test
  void drainingRunsMessagesInOrderWithoutMovingTime() {
    victim();
    Inbox inbox = rig.engine().inbox();
    inbox.post(engine -> engine.attach(2, "npc"));
    inbox.postFact(2, ATTACKER, 9);
    assertThat(rig.engine().agent(2)).isNull();

    rig.engine().drain();

    assertThat(requireNonNull(rig.engine().agent(2)).facts().get(ATTACKER)).isEqualTo(9);
    assertThat(rig.engine().now()).isZero();
  }

  @Test
  void aFullInboxRefusesMessagesButNeverADetachOrAGone() {
    Agent first = victim();
    Agent second = rig.attach(2);
    Inbox inbox = rig.engine().inbox();
    Inbox reserved = inbox.reserve(1);

    assertThat(Stream.generate(() -> inbox.post(engine -> {})).limit(3))
        .containsExactly(true, true, false);
    assertThat(reserved.post(engine -> {})).isTrue();
    inbox.postDetach(1);
    inbox.postGone(2);
    rig.tick();

    assertThat(List.of(first.state(), second.state())).containsOnly(Agent.State.DETACHED);
    assertThat(inbox.post(engine -> {})).isTrue();
  }

  @Test
  void hitsOnOneAgentCoalesceAndWakeItOnTheNextTickAtAnyTier() {
    rig.tier = Detail.BACKGROUND;
    Agent agent = victim();
    rig.run(1);

    assertThat(
            LongStream.rangeClosed(1, 500)
                .allMatch(by -> rig.engine().inbox().postFact(1, ATTACKER, by)))
        .isTrue();
    rig.tick();

    assertThat(agent.facts().get(ATTACKER)).isEqualTo(500);
    assertThat(agent.goal()).isEqualTo("Fight");
  }

  @Test
  void messagesFromManyThreadsAreEachRunOnceWhileTheEngineTicks() {
    rig.start(anHour());
    int[] delivered = {0};
    AtomicInteger accepted = new AtomicInteger();
    Runnable poster =
        () ->
            IntStream.range(0, 20_000)
                .forEach(
                    i ->
                        accepted.addAndGet(
                            rig.engine().inbox().post(engine -> delivered[0]++) ? 1 : 0));
    List<Thread> threads = Stream.generate(() -> new Thread(poster)).limit(3).toList();
    threads.forEach(Thread::start);
    while (threads.stream().anyMatch(Thread::isAlive)) {
      rig.tick();
    }
    rig.tick();

    assertThat(delivered[0]).isPositive().isEqualTo(accepted.get());
  }
}
