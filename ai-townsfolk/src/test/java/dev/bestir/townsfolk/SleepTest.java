package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SleepTest {
  @ParameterizedTest
  @EnumSource(Detail.class)
  void aRestedVillagerSleepsThroughItsHoursInItsOwnBed(Detail detail) {
    Hamlet hamlet = new Hamlet(21, detail);
    hamlet.site(Sites.Kind.BED, 11, 10);
    long own = hamlet.site(Sites.Kind.BED, 30, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    hamlet.town.setOwner(own, idler.entity());

    hamlet.runUntil(130, () -> idler.facts().is(Townsfolk.ASLEEP));
    assertThat(hamlet.town.mountedOn(idler.entity())).isEqualTo(own);
    hamlet.runUntil(500, idler, "sleep done");

    assertThat(hamlet.hour()).isBetween(6.0, 7.0);
    assertThat(hamlet.count(idler, "goToBed done")).isEqualTo(1);
    assertThat(hamlet.town.mountedOn(idler.entity())).isEqualTo(Key.NONE);
  }

  @Test
  void aNapLastsOnlyUntilItHasRecovered() {
    Hamlet hamlet = new Hamlet(9);
    hamlet.site(Sites.Kind.BED, 12, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    idler.overrideFacts().set(Townsfolk.ENERGY, 5);

    hamlet.runUntil(200, idler, "sleep done");

    assertThat(idler.facts().get(Townsfolk.ENERGY)).isBetween(39.0, 42.0);
  }

  @Test
  void aNapThatRunsIntoBedtimeIsNotStartedAgain() {
    Hamlet hamlet = new Hamlet(21);
    hamlet.site(Sites.Kind.BED, 12, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    idler.overrideFacts().set(Townsfolk.ENERGY, 5);

    hamlet.runUntil(520, idler, "sleep done");

    assertThat(hamlet.log)
        .startsWith(idler.entity() + " goToBed done", idler.entity() + " sleep done");
    assertThat(hamlet.hour()).isBetween(6.0, 7.0);
  }

  @Test
  void theSearchForABedBacksOffAndNamesWhoHasIt() {
    Hamlet hamlet = new Hamlet(23);
    hamlet.site(Sites.Kind.BED, 12, 10);
    Agent first = hamlet.villager("idler", 10, 10);
    hamlet.run(5);
    Agent second = hamlet.villager("idler", 10, 12);

    hamlet.run(200);

    assertThat(first.facts().is(Townsfolk.ASLEEP)).isTrue();
    assertThat(hamlet.count(second, "Sleep no plan")).isBetween(1L, 10L);
    assertThat(second.goal()).isEqualTo("Loiter");
    assertThat(second.explain().toString()).contains("needs the bed claimed by");

    second.overrideFacts().set(Townsfolk.ENERGY, 5);
    hamlet.runUntil(10, () -> "sleepRough".equals(second.action()));
  }

  @Test
  void oneWhoseBedIsGoneWakesAndFindsAnother() {
    Hamlet hamlet = new Hamlet(23);
    long near = hamlet.site(Sites.Kind.BED, 12, 10);
    long far = hamlet.site(Sites.Kind.BED, 30, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    hamlet.run(10);
    assertThat(hamlet.town.mountedOn(idler.entity())).isEqualTo(near);

    hamlet.town.remove(near);
    hamlet.run(0.7);

    assertThat(idler.facts().is(Townsfolk.ASLEEP)).isFalse();
    assertThat(hamlet.count(idler, "sleep target gone")).isEqualTo(1);
    hamlet.runUntil(20, () -> hamlet.town.mountedOn(idler.entity()) == far);
  }

  @Test
  void asleepHealsAtTheNextPerceptionWhenTheHostSilentlyTakesTheBodyOff() {
    Hamlet hamlet = new Hamlet(23);
    hamlet.site(Sites.Kind.BED, 12, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    hamlet.run(10);

    hamlet.town.dismount(idler.entity());
    hamlet.world.move(idler.entity(), 40, 0, 40);
    hamlet.run(0.7);

    assertThat(idler.facts().is(Townsfolk.ASLEEP)).isFalse();
    assertThat(hamlet.count(idler, "sleep " + Furniture.UNSEATED)).isEqualTo(1);
    hamlet.runUntil(40, () -> idler.facts().is(Townsfolk.ASLEEP));
  }

  @Test
  void aCalendarThatJumpsOverDawnEndsTheNight() {
    Hamlet hamlet = new Hamlet(23);
    hamlet.site(Sites.Kind.BED, 12, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    hamlet.run(10);

    hamlet.setHour(33);

    hamlet.runUntil(1, idler, "sleep done");
  }

  @Test
  void nothingPullsAVillagerOutOfDying() {
    Hamlet hamlet = new Hamlet(23);
    hamlet.site(Sites.Kind.BED, 12, 10);
    hamlet.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 10);
    Agent idler = hamlet.villager("idler", 10, 10);
    hamlet.run(10);

    hamlet.world.damage(idler.entity(), 100, hamlet.world.spawn("hunters", 13, 0, 10));
    idler.overrideFacts().set(Townsfolk.HUNGER, 99);
    hamlet.log.clear();
    hamlet.run(30);

    assertThat(hamlet.log).isEmpty();
    assertThat(idler.goal()).isNull();
    assertThat(hamlet.town.mountedOn(idler.entity())).isEqualTo(Key.NONE);
  }
}
