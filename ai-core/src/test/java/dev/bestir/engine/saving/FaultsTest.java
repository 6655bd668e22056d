package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Curve;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Inbox;
import dev.bestir.engine.Listener;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Service;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultsTest {
  private static final BoolKey CURSED = Key.ofBool("cursed").initially(false);
  private static final BoolKey RESTED = Key.ofBool("rested").initially(true);
  private static final IntKey LOAVES = Key.ofInt("loaves").initially(0);
  private static final IntKey OVEN = Key.ofInt("oven");
  private static final RealKey TIRED = Key.ofReal("tired").initially(0);
  private static final BoolKey KNEADED = Key.ofBool("kneaded").initially(false);
  private static final Cell.OfLong WORKED = Cell.ofLong("worked");
  private static final Claim OVENS = Claim.of("oven");
  private static final Service<Bakehouse> BAKEHOUSE = Service.of(Bakehouse.class);

  /** Where a cursed agent's code goes wrong, and what the report calls that place. */
  enum Site {
    SENSE("sense bakery:smell"),
    DRIVE("drive bakery:tired"),
    SCORE("goal bakery:Bake"),
    NAN_SCORE("goal bakery:Bake"),
    COST("goal bakery:Bake"),
    NAN_COST("goal bakery:Bake"),
    NEGATIVE_COST("goal bakery:Bake"),
    CANDIDATES("goal bakery:Bake"),
    START("step bakery:bake"),
    TICK("step bakery:bake"),
    PORT("step bakery:bake"),
    LISTENER("a listener"),
    CANCEL("cancelling step bakery:bake");

    final String where;

    Site(String where) {
      this.where = where;
    }
  }

  /** A port. */
  interface Bakehouse {
    void knead(Facts baker);
  }

  private final List<Fault> faults = new ArrayList<>();
  private Site site = Site.TICK;
  private long kneadMillis = 1000;
  private boolean keepsAlive = true;
  private int openLeaves;
  private Engine engine;

  private double unless(Site here, Facts facts, double sound) {
    if (here != site || !facts.is(CURSED)) {
      return sound;
    }
    return switch (here) {
      case NAN_SCORE, NAN_COST -> Double.NaN;
      case NEGATIVE_COST -> -5;
      case TICK -> throw new StackOverflowError();
      default -> throw new UnsupportedOperationException("cursed");
    };
  }

  private void bakery(Vocabulary words) {
    words.hostWrites(CURSED, RESTED);
    words.goal("Nap").priority(1).availableWhen(RESTED.isFalse()).runs(Trees.waitFor(ofHours(1)));
    words.needs(BAKEHOUSE);
    words.sense("smell", baker -> unless(Site.SENSE, baker, 0));
    words.drive(TIRED).rate(baker -> unless(Site.DRIVE, baker, 1));
    words
        .goal("Bake")
        .consider(
            "mood",
            facts -> unless(Site.SCORE, facts, unless(Site.NAN_SCORE, facts, 1)),
            Curve.linear(0, 1),
            CURSED)
        .wants(KNEADED.isTrue());
    words
        .action("bake")
        .forEach(OVEN, (baker, out) -> out.offer(baker.entity(), unless(Site.CANDIDATES, baker, 0)))
        .claims(OVENS, OVEN)
        .extraCost(
            facts ->
                unless(Site.COST, facts, 0)
                    + unless(Site.NAN_COST, facts, 0)
                    + unless(Site.NEGATIVE_COST, facts, 0),
            CURSED)
        .effect(KNEADED.set(true), LOAVES.plus(1))
        .runs(Trees.leaf("knead", new Knead()));
    words.goal("Tidy").priority(1).wants(KNEADED.isFalse());
    words.action("tidy").effect(KNEADED.set(false)).runs(Trees.waitFor(ofMillis(500)));
  }

  private final class Knead implements Leaf {
    @Override
    public void start(Context baker) {
      openLeaves++;
      unless(Site.START, baker, 0);
    }

    @Override
    public Status tick(Context baker) {
      unless(Site.TICK, baker, 0);
      baker.service(BAKEHOUSE).knead(baker);
      WORKED.set(baker, WORKED.get(baker) + baker.elapsedMillis());
      if (keepsAlive) {
        baker.keepAlive();
      }
      if (WORKED.get(baker) < kneadMillis) {
        return Status.RUNNING;
      }
      openLeaves--;
      return Status.SUCCESS;
    }

    @Override
    public void cancel(Context baker) {
      openLeaves--;
      unless(Site.CANCEL, baker, 0);
    }

    @Override
    public List<Cell> cells() {
      return List.of(WORKED);
    }
  }

  private EngineBuilder builder() {
    return Engine.builder()
        .domain(Domain.of("bakery", this::bakery))
        .profiles(
            Smithy.profiles("{identifier: baker, goals: [Bake, Tidy, Nap], actions: [bake, tidy]}"))
        .service(BAKEHOUSE, baker -> unless(Site.PORT, baker, 0))
        .listener(
            new Listener() {
              @Override
              public void stepStarted(long entity, String archetype, String action) {
                unless(Site.LISTENER, engine.agent(entity).facts(), 0);
              }

              @Override
              public void fault(Fault fault) {
                faults.add(fault);
                throw new AssertionError("A listener that fails again");
              }
            });
  }

  private Agent baker(long entity, boolean cursed) {
    Agent baker = engine.attach(entity, "baker");
    baker.facts().set(CURSED, cursed);
    return baker;
  }

  @ParameterizedTest
  @EnumSource
  void aFaultCostsOneAgentItsPlanIsReportedOnceAndIsBackedOff(Site where) {
    site = where;
    engine = builder().build();
    Agent cursed = baker(1, true);
    Agent sound = baker(2, false);
    ticked(engine, 5);
    cursed.reset();

    ticked(engine, 1000);

    assertThat(faults)
        .extracting(Fault::entity, Fault::archetype, Fault::where)
        .containsExactly(tuple(1L, "baker", where.where));
    assertThat(engine.stats().faults()).isBetween(1L, 10L);
    assertThat(sound.facts().get(LOAVES)).isBetween(32, 34);

    int loaves = cursed.facts().get(LOAVES);
    cursed.facts().set(CURSED, false);
    ticked(engine, 1300);
    assertThat(cursed.facts().get(LOAVES)).isGreaterThan(loaves);
    engine.forEachAgent(engine::gone);
    assertThat(openLeaves).isZero();
    assertThat(OVENS.available(engine.context(), 1)).isOne();
  }

  @Test
  void aGoalWhoseSearchThrowsGivesWayToTheNextInTheSameThink() {
    site = Site.CANDIDATES;
    engine = builder().build();
    Agent baker = baker(1, true);
    baker.facts().set(RESTED, false);

    assertThat(ticked(engine, 1).agent(1).action()).isEqualTo("Nap");
  }

  @Test
  void aCrowdsFaultsAreOneReportAMinuteWithTheRestCounted() {
    engine = builder().build();
    LongStream.range(0, 50).forEach(entity -> baker(entity, true));

    ticked(engine, 2000);

    assertThat(faults)
        .extracting(Fault::goal, Fault::action)
        .containsExactly(tuple("Bake", "bake"), tuple("Bake", "bake"));
    assertThat(faults.get(1).repeats()).isGreaterThanOrEqualTo(100);
  }

  @Test
  void aStrictEngineFinishesTheTickAndThenThrows() {
    site = Site.PORT;
    engine = builder().strict().build();
    baker(1, true);
    Agent sound = baker(2, false);

    assertThatThrownBy(() -> ticked(engine, 1))
        .hasMessageContaining("step bakery:bake of agent 1")
        .hasRootCauseMessage("cursed");

    assertThat(sound.action()).isEqualTo("bake");
    assertThat(openLeaves).isOne();
  }

  @Test
  void noTimeElapsedMovesNothingOnAndNegativeTimeIsRefused() {
    engine = builder().strict().build();
    Agent baker = baker(1, false);
    ticked(engine, 5);
    double tired = baker.facts().get(TIRED);

    IntStream.range(0, 1000).forEach(tick -> engine.tick(Duration.ZERO));

    assertThat(engine.now()).isEqualTo(250);
    assertThat(baker.facts().get(LOAVES)).isZero();
    assertThat(baker.facts().get(TIRED)).isEqualTo(tired);
    long digest = engine.digest();
    engine.inbox().postDetach(1);
    for (Duration bad :
        List.of(Duration.ofNanos(-1), ofSeconds(Long.MIN_VALUE), ofHours(700_000))) {
      assertThatThrownBy(() -> engine.tick(bad)).isInstanceOf(IllegalArgumentException.class);
    }
    assertThat(engine.digest()).isEqualTo(digest);
  }

  @Test
  void anHoursStallCountsInFullIsWorkedOffOverSeveralTicksAndFreezesNobody() {
    kneadMillis = ofHours(2).toMillis();
    engine = builder().strict().build();
    LongStream.range(0, 5000).forEach(entity -> baker(entity, false));
    ticked(engine, 100);
    long turns = engine.stats().turns();

    engine.tick(ofHours(1));

    assertThat(engine.stats().turns() - turns).isLessThan(2000);
    assertThat(ticked(engine, 20).stats().backlog()).isZero();
    engine.forEachAgent(
        entity -> assertThat(engine.agent(entity).facts().get(TIRED)).isBetween(3604.0, 3607.0));
    assertThat(openLeaves).isEqualTo(5000);
    assertThat(engine.stats().frozenSteps()).isZero();
  }

  @Test
  void aStepWithNoSignOfLifeIsReportedAndAResetRetriesItAtOnce() {
    kneadMillis = Long.MAX_VALUE;
    keepsAlive = false;
    engine = builder().build();
    Agent baker = baker(1, false);

    assertThat(ticked(engine, 2390).stats().frozenSteps()).isZero();
    assertThat(ticked(engine, 30).stats().frozenSteps()).isOne();

    assertThat(faults.get(0).cause()).hasMessage("The step made no progress for 120 s");
    assertThat(baker.action()).isNull();
    baker.reset();
    assertThat(ticked(engine, 1).agent(1).action()).isEqualTo("bake");
  }

  @Test
  void aFullInboxRefusesAllButLeavingAndAMessageThatThrowsSparesTheRest() {
    engine = builder().inboxCapacity(2).build();
    Agent baker = baker(1, false);
    Inbox inbox = engine.inbox();

    assertThat(inbox.post(zone -> zone.attach(1, "baker"))).isTrue();
    assertThat(inbox.post(zone -> zone.attach(2, "baker"))).isTrue();
    assertThat(inbox.post(zone -> zone.attach(3, "baker"))).isFalse();
    inbox.postDetach(1);
    engine.drain();

    assertThat(faults).extracting(Fault::where).containsExactly("a message in the inbox");
    assertThat(baker.state()).isEqualTo(Agent.State.DETACHED);
    assertThat(engine.agent(2)).isNotNull();
    assertThat(engine.agent(3)).isNull();
  }
}
